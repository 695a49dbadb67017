function X = mvnrnd(mu, Sigma, count)
% X = mvnrnd(mu, Sigma)
% X = mvnrnd(mu, Sigma, count)
% Rows from the multivariate normal distribution, one for each row of mu. Sigma is a covariance
% or a row of variances, or has a page of either for each row.
% Example:
%   X = mvnrnd([0 1], [2 1; 1 2], 3)
d = size(Sigma, 2);
if iscolumn(mu) && numel(mu) == d
    mu = mu.';
end
if nargin < 3
    count = max(size(mu, 1), size(Sigma, 3));
end
if size(mu, 2) ~= d || ~all(ismember([size(mu, 1), size(Sigma, 3)], [1, count]))
    error('stats:mvnrnd:InputSizeMismatch', 'The sizes of mu, Sigma and the count do not agree.');
end
X = randn(count, d);
if ismatrix(Sigma)
    X = mu + X * root_of(Sigma);
    return
end
for k = 1:count
    X(k, :) = X(k, :) * root_of(Sigma(:, :, k));
end
X = mu + X;
end

function T = root_of(Sigma)
if isrow(Sigma)
    Sigma = diag(Sigma);
end
T = sinter_covariance_root(Sigma);
end
