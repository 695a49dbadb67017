function T = sinter_covariance_root(Sigma)
% T = sinter_covariance_root(Sigma)
% A square T with T' * T = Sigma, for a symmetric and positive semidefinite Sigma.
tolerance = 10 * eps(max(abs(diag(Sigma)))) * length(Sigma);
is_symmetric = ismatrix(Sigma) && diff(size(Sigma)) == 0 ...
               && all(abs(Sigma - Sigma') <= tolerance, 'all');
if is_symmetric
    [T, is_singular] = chol(Sigma);
    if ~is_singular
        return
    end
    [V, variances] = eig((Sigma + Sigma') / 2, 'vector');
    T = sqrt(max(variances, 0)) .* V';
end
if ~is_symmetric || any(variances < -tolerance)
    error('stats:mvnrnd:BadCovariance', ...
          'A covariance must be a symmetric, positive semidefinite matrix.');
end
end
