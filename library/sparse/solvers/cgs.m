function varargout = cgs(varargin)
% [x, flag, relres, iter, resvec] = cgs(A, b, tol, maxit, M1, M2, x0)
% Solves A * x = b by conjugate gradients squared. The arguments and the flag are as for pcg.
% Example:
%     [x, flag] = cgs(spdiags([-1 3 -2], -1:1, 4, 4), ones(4, 1));
problem = sinter_krylov_problem('cgs', varargin{:});
[x, p, q, rho] = deal(problem.x, 0, 0, 1);
[progress, shadow] = sinter_krylov_check(problem, [], x, problem.b - problem.times(x), 0);
r = shadow;
for k = 1:sinter_krylov_limit(problem) * progress.flag
    growth = dot(shadow, r) / rho;
    rho = growth * rho;
    u = r + growth * q;
    p = u + growth * (q + growth * p);
    v = problem.times(problem.precondition(p));
    alpha = rho / dot(shadow, v);
    q = u - alpha * v;
    step = alpha * problem.precondition(u + q);
    x = x + step;
    [progress, r] = sinter_krylov_check(problem, progress, x, r - problem.times(step), k);
    if progress.flag ~= 1
        break
    end
end
varargout = sinter_krylov_result(problem, progress, nargout);
end
