function X = normrnd(mu, sigma, varargin)
% X = normrnd(mu, sigma, m, n, ...)
% Random numbers from the normal distribution.
% Example:
%   X = normrnd(10, 2, 1, 4)
[mu, sigma] = sinter_normal_parameters(mu, sigma);
X = mu + sigma .* randn(sinter_draw_size({mu, sigma}, varargin));
end
