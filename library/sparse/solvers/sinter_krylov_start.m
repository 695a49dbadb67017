function [problem, progress, x, r] = sinter_krylov_start(name, varargin)
% [problem, progress, x, r] = sinter_krylov_start(name, A, b, ...)
% Reads a solver's arguments, and checks its first iterate and that one's residual.
problem = sinter_krylov_problem(name, varargin{:});
x = problem.x;
progress = struct('flag', 1, 'x', x, 'iter', 0, 'least', Inf, 'history', [], 'misses', 0, ...
                  'done', 0, 'limit', floor(sinter_krylov_limit(problem)));
[progress, r] = sinter_krylov_check(problem, progress, x, problem.b - problem.times(x), 0);
end
