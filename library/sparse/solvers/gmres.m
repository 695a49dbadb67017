function varargout = gmres(A, b, restart, varargin)
% [x, flag, relres, iter, resvec] = gmres(A, b, restart, tol, maxit, M1, M2, x0)
% Solves A * x = b by generalised minimal residuals. With a restart, maxit counts outer iterations;
% iter is [outer, inner]. Residuals are preconditioned ones. The rest is as for pcg.
% Example:
%     [x, flag] = gmres(spdiags([-1 3 -2], -1:1, 4, 4), ones(4, 1));
problem = sinter_krylov_problem('gmres', A, b, varargin{:});
n = numel(b);
if nargin < 3 || isempty(restart) || restart >= n
    problem.default_maxit = 10;
    [outer, inner] = deal(1, min(sinter_krylov_limit(problem), n));
else
    problem.default_maxit = min(ceil(n / restart), 10);
    [outer, inner] = deal(sinter_krylov_limit(problem), restart);
end
[times, precondition] = deal(problem.times, problem.precondition);
problem.times = @(x) precondition(times(x));
problem.b = precondition(problem.b);
problem.goal = problem.tol * norm(problem.b);
[x, iter] = deal(problem.x, [0, 0]);
r = problem.b - problem.times(x);
resvec = norm(r);
flag = double(resvec > problem.goal) + 2 * ~isfinite(resvec);
while flag == 1 && iter(1) < outer && inner > 0
    before = norm(r);
    [step, history] = cycle(problem, r, inner);
    x = x + step;
    r = problem.b - problem.times(x);
    resvec = [resvec; history];
    iter = [iter(1) + 1, numel(history)];
    if norm(r) <= problem.goal
        flag = 0;
    elseif ~(norm(r) < before)
        flag = 3;
    end
end
progress = struct('x', x, 'flag', min(flag, 3), 'iter', iter, 'history', resvec);
varargout = sinter_krylov_result(problem, progress, nargout);
end

% Arnoldi's process, with rotations that keep its matrix triangular.
function [step, history] = cycle(problem, r, most)
g = norm(r);
V = r / g;
[R, c, s, history] = deal([]);
for k = 1:most
    w = problem.times(V(:, k));
    h = (w' * V)';
    w = w - V * h;
    again = (w' * V)';
    w = w - V * again;
    h = h + again;
    for j = 1:k - 1
        upper = conj(c(j)) * h(j) + s(j) * h(j + 1);
        h(j + 1) = c(j) * h(j + 1) - s(j) * h(j);
        h(j) = upper;
    end
    below = norm(w);
    pivot = hypot(h(k), below);
    if ~(pivot > 0)
        break
    end
    [c(k), s(k), h(k)] = deal(h(k) / pivot, below / pivot, pivot);
    R(1:k, k) = h;
    g(k:k + 1, 1) = [conj(c(k)); -s(k)] * g(k);
    history(k, 1) = abs(g(k + 1));
    if history(k) <= problem.goal
        break
    end
    V(:, k + 1) = w / below;
end
count = numel(history);
step = V(:, 1:count) * (sparse(R) \ g(1:count, 1));
end
