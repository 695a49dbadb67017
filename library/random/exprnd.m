function X = exprnd(mu, varargin)
% X = exprnd(mu, m, n, ...)
% Random numbers from the exponential distribution with mean mu.
% Example:
%   X = exprnd(2, 1, 4)
mu(mu < 0) = NaN;
X = -mu .* log(rand(sinter_draw_size({mu}, varargin)));
end
