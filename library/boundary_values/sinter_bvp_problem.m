function problem = sinter_bvp_problem(solver, f, conditions, guess, options, varargin)
% problem = sinter_bvp_problem(solver, f, conditions, guess, options, extra...)
% Checks the arguments of a boundary value solver. problem.slopes(x, y, regions, p) takes a row of
% points, and problem.conditions(ya, yb, p) gives a column. For library functions.
if nargin < 4 || ~isstruct(guess) || ~all(isfield(guess, {'x', 'y'}))
    error(['MATLAB:', solver, ':NotEnoughInputs'], ...
          '''%s'' needs f, the conditions, and a guess from bvpinit.', solver);
elseif nargin < 5
    options = [];
end
problem = bvpset(options);
[problem.solver, problem.x, problem.y] = deal(solver, reshape(guess.x, 1, []), guess.y);
problem.parameters = reshape(sinter_setting(guess, 'parameters', []), [], 1);
problem.RelTol = max(sinter_setting(problem, 'RelTol', 1e-3), 100 * eps);
problem.threshold = reshape(sinter_setting(problem, 'AbsTol', 1e-6), [], 1) / problem.RelTol;
problem.Nmax = sinter_setting(problem, 'Nmax', floor(10000 / size(guess.y, 1)));

has_regions = any(diff(problem.x) == 0);
has_parameters = ~isempty(problem.parameters);
in_full = @(g) taking(sinter_function(g, varargin), [true, true, has_regions, has_parameters]);
at_ends = @(g) taking(sinter_function(g, varargin), [true, true, has_parameters]);
[f, conditions] = deal(in_full(f), at_ends(conditions));
is_vectorized = strcmpi(problem.Vectorized, 'on');
problem.slopes = @(x, y, regions, p) slopes_of(f, is_vectorized, x, y, regions, p);
problem.conditions = @(left, right, p) reshape(conditions(left, right, p), [], 1);
problem.FJacobian = as_function(problem.FJacobian, in_full);
problem.BCJacobian = as_function(problem.BCJacobian, at_ends);
if ~isempty(problem.SingularTerm)
    if problem.x(1) ~= 0 || ~isempty(problem.FJacobian)
        error('MATLAB:bvpsingular:SingBVPInvalidInterval', ...
              'With a SingularTerm the interval must start at 0, and FJacobian is not supported.');
    end
    [regular, S] = deal(problem.slopes, problem.SingularTerm);
    problem.slopes = @(x, y, regions, p) with_singular_term(S, x, y, regular(x, y, regions, p));
end
end

function adapted = taking(f, wanted)
adapted = @(varargin) f(varargin{wanted});
end

function jacobian = as_function(jacobian, adapt)
if isempty(jacobian)
    return
elseif isnumeric(jacobian)
    jacobian = @(varargin) jacobian;
elseif iscell(jacobian)
    jacobian = @(varargin) jacobian{:};
else
    jacobian = adapt(jacobian);
end
end

function slopes = slopes_of(f, is_vectorized, x, y, regions, p)
slopes = zeros(size(y));
if is_vectorized
    for region = 1:regions(end)
        within = regions == region;
        slopes(:, within) = f(x(within), y(:, within), region, p);
    end
else
    for k = 1:numel(x)
        slopes(:, k) = f(x(k), y(:, k), regions(k), p);
    end
end
end

function slopes = with_singular_term(S, x, y, slopes)
% At 0, S * y / x tends to S * y'.
inside = x ~= 0;
slopes(:, inside) = slopes(:, inside) + S * y(:, inside) ./ x(inside);
slopes(:, ~inside) = pinv(eye(size(S)) - S) * slopes(:, ~inside);
end
