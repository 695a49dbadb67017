function problem = sinter_krylov_problem(name, A, b, tol, maxit, M1, M2, x0, varargin)
% problem = sinter_krylov_problem(name, A, b, tol, maxit, M1, M2, x0, ...)
% The arguments that the iterative solvers share, checked and with their defaults. For lsqr and
% bicg the functions also take 'notransp' or 'transp'.
if ~iscolumn(b)
    error(['MATLAB:', name, ':RSHnotColumn'], 'The right-hand side must be a column.');
end
problem = struct('name', name, 'b', full(b), 'tol', 1e-6, 'maxit', []);
if isnumeric(A) || islogical(A)
    if ~strcmp(name, 'lsqr')
        sinter_check_square(A);
    end
    if size(A, 1) ~= numel(b)
        error(['MATLAB:', name, ':RSHsizeMatchCoeffMatrix'], ...
              'The right-hand side must have %d rows, as the matrix has.', size(A, 1));
    end
end
[problem.times, problem.adjoint_times] = operators(A, @mtimes, name, varargin);
if nargin < 6
    M1 = [];
end
if nargin < 7
    M2 = [];
end
[first, first_adjoint] = operators(M1, @mldivide, name, varargin);
[second, second_adjoint] = operators(M2, @mldivide, name, varargin);
problem.precondition = @(x) second(first(x));
problem.adjoint_precondition = @(x) first_adjoint(second_adjoint(x));
if nargin > 3 && ~isempty(tol)
    problem.tol = min(max(tol, eps), 1 - eps);
end
if nargin > 4
    problem.maxit = maxit;
end
count = numel(b);
if strcmp(name, 'lsqr')
    count = numel(problem.adjoint_times(problem.b));
end
problem.default_maxit = min([count, numel(b), 20]);
problem.x = zeros(count, 1);
if nargin > 7 && ~isempty(x0) && ~isequal(size(x0), [count, 1])
    error(['MATLAB:', name, ':WrongInitGuessSize'], 'The guess must be a column of %d.', count);
elseif nargin > 7 && ~isempty(x0) && any(b)
    problem.x = full(x0);
end
problem.goal = problem.tol * norm(problem.b);
end

% A function that gives a sparse column would make all later steps sparse, and slow.
function [forward, adjoint] = operators(M, operation, name, extra)
adjoint = [];
transposes = any(strcmp(name, {'lsqr', 'bicg'}));
if isempty(M)
    [forward, adjoint] = deal(@(x) x);
elseif isnumeric(M) || islogical(M)
    forward = @(x) operation(M, x);
    if transposes
        H = M';
        adjoint = @(x) operation(H, x);
    end
elseif transposes
    forward = @(x) full(feval(M, x, extra{:}, 'notransp'));
    adjoint = @(x) full(feval(M, x, extra{:}, 'transp'));
else
    forward = @(x) full(feval(M, x, extra{:}));
end
end
