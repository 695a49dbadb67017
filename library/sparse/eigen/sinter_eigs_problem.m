function problem = sinter_eigs_problem(A, varargin)
% problem = sinter_eigs_problem(A, ...)
% The arguments of eigs, checked and with their defaults.
rest = varargin;
if isnumeric(A) || islogical(A)
    sinter_check_square(A);
    [A, n] = deal(double(A), size(A, 1));
else
    [n, rest] = deal(rest{1}, rest(2:end));
end
[B, k, sigma] = deal([], 6, 'largestabs');
if ~isempty(rest) && isnumeric(rest{1}) && ~isscalar(rest{1})
    [B, rest] = deal(rest{1}, rest(2:end));
end
if ~isempty(B) && ~isequal(size(B), [n, n])
    error('MATLAB:eigs:BsizeMismatchA', 'B must be the same size as A.');
end
if ~isempty(rest)
    [k, rest] = deal(rest{1}, rest(2:end));
    validateattributes(k, {'numeric'}, {'scalar', 'integer', 'nonnegative'}, 'eigs', 'k');
end
if ~isempty(rest)
    [sigma, rest] = deal(rest{1}, rest(2:end));
end
problem = read_options(rest);
[problem.A, problem.B, problem.n, problem.k] = deal(A, B, n, min(k, n));
[problem.which, problem.shift] = read_sigma(sigma);
if problem.cholB && ~isempty(B)
    problem.B = B' * B;
    if ~isempty(problem.permB)
        problem.B(problem.permB, problem.permB) = problem.B;
    end
end
if isempty(problem.p)
    problem.p = max(2 * problem.k, 20);
elseif problem.p < min(problem.k + 2, n)
    error('MATLAB:eigs:InvalidOptsP', 'The subspace must have at least k + 2 dimensions.');
end
if isempty(problem.v0)
    % Irregular, the same on every run, and no draw from the user's random numbers.
    problem.v0 = mod(sin((1:n)') * 43758.5453, 1) - 0.25;
elseif numel(problem.v0) ~= n
    error('MATLAB:eigs:WrongSizeOptsV0', 'The starting vector must have %d elements.', n);
end
problem.v0 = full(problem.v0(:));
end

function options = read_options(given)
names = {'Tolerance', 'tol', 1e-14; 'MaxIterations', 'maxit', 300; 'SubspaceDimension', 'p', []
         'StartVector', 'v0', []; 'IsFunctionSymmetric', 'issym', false; 'Display', 'disp', 0
         'FailureTreatment', 'fail', 'replacenan'; 'IsCholesky', 'cholB', false
         'CholeskyPermutation', 'permB', []; 'IsSymmetricDefinite', 'spdB', []
         'isreal', 'isreal', true};
options = cell2struct(names(:, 3), names(:, 2), 1);
if ~isempty(given) && isstruct(given{1})
    [options, given] = deal(sinter_settings('eigs', options, given{1}), given(2:end));
end
if mod(numel(given), 2) == 1
    error('MATLAB:eigs:KeyWithoutValue', 'Each option of ''eigs'' needs a value.');
end
for k = 1:2:numel(given)
    row = strcmp(validatestring(given{k}, names(:, 1), 'eigs'), names(:, 1));
    options.(names{row, 2}) = given{k + 1};
end
options.fail = validatestring(options.fail, {'replacenan', 'drop', 'keep'}, 'eigs');
if strcmp(options.fail, 'keep')
    error('Sinter:unsupported', '''eigs'' cannot keep unconverged values.');
end
end

function [which, shift] = read_sigma(sigma)
[which, shift] = deal('SM', 0);
if isnumeric(sigma) && isscalar(sigma)
    shift = double(full(sigma));
    return
end
names = {'largestabs', 'LM'; 'lm', 'LM'; 'smallestabs', 'SM'; 'sm', 'SM'
         'largestreal', 'LR'; 'lr', 'LR'; 'la', 'LR'; 'smallestreal', 'SR'; 'sr', 'SR'; 'sa', 'SR'
         'bothendsreal', 'BE'; 'be', 'BE'; 'largestimag', 'LI'; 'smallestimag', 'SI'
         'bothendsimag', 'BI'; 'li', 'BI'};
row = strcmpi(sigma, names(:, 1));
if ~any(row)
    error('MATLAB:eigs:InvalidSigma', 'sigma must be a number, or one of: %s.', ...
          strjoin(names(:, 1)', ', '));
end
which = names{row, 2};
end
