function varargout = lsqr(varargin)
% [x, flag, relres, iter, resvec, lsvec] = lsqr(A, b, tol, maxit, M1, M2, x0)
% Minimises norm(A * x - b) by bidiagonalisation. A function in place of a matrix also takes
% 'notransp' or 'transp'. The flag is as for pcg; lsvec estimates the scaled normal residual.
% Example:
%     [x, flag] = lsqr(sparse([1 0; 1 1; 1 2]), [1; 2; 2]);
problem = sinter_krylov_problem('lsqr', varargin{:});
x = problem.x;
[u, beta] = normalised(problem.b - problem.times(x));
[v, alpha] = normalised(problem.adjoint_precondition(problem.adjoint_times(u)));
[w, phi, rho_bar, scale, iter, resvec, lsvec] = deal(0, beta, alpha, 0, 0, beta, zeros(0, 1));
theta_over_rho = 0;
flag = double(beta > problem.goal && alpha ~= 0);
while flag == 1 && iter < sinter_krylov_limit(problem)
    z = problem.precondition(v);
    if ~all(isfinite(z))
        flag = 2;
        break
    end
    iter = iter + 1;
    w = z - theta_over_rho * w;
    [u, beta] = normalised(problem.times(z) - alpha * u);
    scale = norm([scale, alpha, beta]);
    [v, alpha] = normalised(problem.adjoint_precondition(problem.adjoint_times(u)) - beta * v);
    rho = hypot(rho_bar, beta);
    [c, s] = deal(rho_bar / rho, beta / rho);
    x = x + (c * phi / rho) * w;
    [theta_over_rho, rho_bar, phi] = deal(s * alpha / rho, -c * alpha, s * phi);
    resvec(end + 1, 1) = phi;
    lsvec(end + 1, 1) = alpha * abs(c) / scale;
    flag = double(~(phi <= problem.goal || lsvec(end) <= problem.tol));
end
progress = struct('x', x, 'flag', flag, 'iter', iter, 'history', resvec);
varargout = [sinter_krylov_result(problem, progress, nargout), {lsvec}];
end

function [v, magnitude] = normalised(v)
magnitude = norm(v);
if magnitude > 0
    v = v / magnitude;
end
end
