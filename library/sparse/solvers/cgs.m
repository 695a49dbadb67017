function varargout = cgs(varargin)
% [x, flag, relres, iter, resvec] = cgs(A, b, tol, maxit, M1, M2, x0)
% Solves A * x = b by conjugate gradients squared. The arguments and the flag are as for pcg.
% Example:
%     [x, flag] = cgs(spdiags([-1 3 -2], -1:1, 4, 4), ones(4, 1));
[problem, progress, x, r] = sinter_krylov_start('cgs', varargin{:});
[shadow, p, q, rho] = deal(r, 0, 0, 1);
while progress.goes_on
    growth = dot(shadow, r) / rho;
    rho = growth * rho;
    u = r + growth * q;
    p = u + growth * (q + growth * p);
    v = problem.times(problem.precondition(p));
    alpha = rho / dot(shadow, v);
    q = u - alpha * v;
    step = alpha * problem.precondition(u + q);
    x = x + step;
    [progress, r] = sinter_krylov_check(problem, progress, x, r - problem.times(step), 1);
end
varargout = sinter_krylov_result(problem, progress, nargout);
end
