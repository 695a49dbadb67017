function [W, D] = wishrnd(Sigma, freedom, D)
% [W, D] = wishrnd(Sigma, freedom)
% W = wishrnd(Sigma, freedom, D)
% A random matrix from the Wishart distribution. D is a factor of Sigma, for further calls.
% Example:
%   W = wishrnd([2 1; 1 2], 5)
if nargin < 3
    D = sinter_covariance_root(Sigma);
end
n = size(D, 1);
if freedom > n - 1
    % Bartlett's decomposition
    X = diag(sqrt(chi2rnd(freedom - (0:n - 1)))) + triu(randn(n), 1);
else
    sinter_check_whole('wishrnd', freedom, 1);
    X = randn(freedom, n);
end
X = X * D;
W = X' * X;
end
