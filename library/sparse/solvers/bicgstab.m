function varargout = bicgstab(varargin)
% [x, flag, relres, iter, resvec] = bicgstab(A, b, tol, maxit, M1, M2, x0)
% Solves A * x = b by stabilised biconjugate gradients, counting in half iterations. The arguments
% and the flag are as for pcg.
% Example:
%     [x, flag] = bicgstab(spdiags([-1 3 -2], -1:1, 4, 4), ones(4, 1));
[problem, progress, x, r] = sinter_krylov_start('bicgstab', varargin{:});
shadow = r;
[p, v, rho, alpha, omega] = deal(0, 0, 1, 1, 1);
while progress.goes_on
    previous = rho;
    rho = dot(shadow, r);
    if rho == 0 || omega == 0
        progress.flag = 4;
        break
    end
    p = r + (rho / previous) * (alpha / omega) * (p - omega * v);
    direction = problem.precondition(p);
    if ~all(isfinite(direction))
        progress.flag = 2;
        break
    end
    v = problem.times(direction);
    alpha = rho / dot(shadow, v);
    x = x + alpha * direction;
    [progress, r] = sinter_krylov_check(problem, progress, x, r - alpha * v, 0.5);
    if ~progress.goes_on
        break
    end
    direction = problem.precondition(r);
    t = problem.times(direction);
    omega = dot(t, r) / dot(t, t);
    x = x + omega * direction;
    [progress, r] = sinter_krylov_check(problem, progress, x, r - omega * t, 0.5);
end
varargout = sinter_krylov_result(problem, progress, nargout);
end
