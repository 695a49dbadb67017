function varargout = bicg(varargin)
% [x, flag, relres, iter, resvec] = bicg(A, b, tol, maxit, M1, M2, x0)
% Solves A * x = b by biconjugate gradients. The arguments and the flag are as for pcg, but a
% function in place of a matrix also takes 'notransp' or 'transp'.
% Example:
%     [x, flag] = bicg(spdiags([-1 3 -2], -1:1, 4, 4), ones(4, 1));
[problem, progress, x, r] = sinter_krylov_start('bicg', varargin{:});
[shadow, p, shadow_p, rho] = deal(r, 0, 0, 1);
while progress.goes_on
    z = problem.precondition(r);
    [previous, rho] = deal(rho, dot(shadow, z));
    p = z + rho / previous * p;
    shadow_p = problem.adjoint_precondition(shadow) + conj(rho / previous) * shadow_p;
    v = problem.times(p);
    alpha = rho / dot(shadow_p, v);
    x = x + alpha * p;
    shadow = shadow - conj(alpha) * problem.adjoint_times(shadow_p);
    [progress, r] = sinter_krylov_check(problem, progress, x, r - alpha * v, 1);
end
varargout = sinter_krylov_result(problem, progress, nargout);
end
