function varargout = pcg(varargin)
% [x, flag, relres, iter, resvec] = pcg(A, b, tol, maxit, M1, M2, x0)
% Solves A * x = b by preconditioned conjugate gradients, for a positive definite A. A, M1 and M2
% may be functions. The flag is 0 on convergence, 1 at maxit, 2 for a bad preconditioner, 3 on
% stagnation and 4 on a breakdown.
% Example:
%     [x, flag] = pcg(spdiags([-1 2 -1], -1:1, 4, 4), ones(4, 1));
[problem, progress, x, r] = sinter_krylov_start('pcg', varargin{:});
p = 0;
rho = 1;
while progress.goes_on
    z = problem.precondition(r);
    previous = rho;
    rho = real(dot(r, z));
    if ~isfinite(rho)
        progress.flag = 2;
        break
    end
    p = z + (rho / previous) * p;
    q = problem.times(p);
    curvature = real(dot(p, q));
    if ~(curvature > 0) || rho == 0
        progress.flag = 4;
        break
    end
    x = x + (rho / curvature) * p;
    [progress, r] = sinter_krylov_check(problem, progress, x, r - (rho / curvature) * q, 1);
end
varargout = sinter_krylov_result(problem, progress, nargout);
end
