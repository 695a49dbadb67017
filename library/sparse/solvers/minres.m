function varargout = minres(varargin)
% [x, flag, relres, iter, resvec] = minres(A, b, tol, maxit, M1, M2, x0)
% Solves A * x = b by minimal residuals, for a Hermitian A. The arguments and the flag are as for
% pcg, and flag 5 means that the preconditioner is not positive definite.
% Example:
%     [x, flag] = minres(spdiags([1 -1 1], -1:1, 4, 4), ones(4, 1));
[problem, progress, x, r] = sinter_krylov_start('minres', varargin{:});
% Lanczos vectors u, with z = M \ u, and a QR factorisation of their tridiagonal matrix.
u = r;
z = problem.precondition(u);
beta = sqrt(real(dot(u, z)));
[old_u, w, old_w, Aw, old_Aw, c, old_c, s, old_s, eta] = deal(0, 0, 0, 0, 0, 1, 1, 0, 0, beta);
while progress.goes_on
    if ~isreal(beta) || ~isfinite(beta) || beta == 0
        progress.flag = flag_of_breakdown(beta);
        break
    end
    [u, z] = deal(u / beta, z / beta);
    Az = problem.times(z);
    alpha = real(dot(z, Az));
    [old_u, u] = deal(u, Az - alpha * u - beta * old_u);
    next_z = problem.precondition(u);
    above = [old_s * beta, s * alpha + old_c * c * beta];
    unrotated = c * alpha - old_c * s * beta;
    beta = sqrt(real(dot(u, next_z)));
    pivot = hypot(unrotated, beta);
    [old_c, old_s, c, s] = deal(c, s, unrotated / pivot, abs(beta) / pivot);
    [old_w, w] = deal(w, (z - above(1) * old_w - above(2) * w) / pivot);
    [old_Aw, Aw] = deal(Aw, (Az - above(1) * old_Aw - above(2) * Aw) / pivot);
    x = x + (c * eta) * w;
    [progress, r] = sinter_krylov_check(problem, progress, x, r - (c * eta) * Aw, 1);
    [eta, z] = deal(-s * eta, next_z);
end
varargout = sinter_krylov_result(problem, progress, nargout);
end

function flag = flag_of_breakdown(beta)
if ~isreal(beta)
    flag = 5;
elseif beta == 0
    flag = 3;
else
    flag = 2;
end
end
