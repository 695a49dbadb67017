function [c, lags] = xcorr(x, varargin)
% [c, lags] = xcorr(x, y, maxlag, scale)
% [c, lags] = xcorr(X, maxlag, scale)
% The correlation of two vectors at each lag, or of all pairs of the columns of X. The scale is
% 'none', 'biased', 'unbiased', 'normalized' or 'coeff'.
% Example:
%   [c, lags] = xcorr([1 2 3], [1 0 1])
[given, ~, biased, unbiased, normalized, coeff] = ...
    sinter_options('xcorr', {'none', 'biased', 'unbiased', 'normalized', 'coeff'}, varargin{:});
[X, Y, given] = column_pairs(x, given);
n = max(size(X, 1), size(Y, 1));
if (biased || unbiased || normalized || coeff) && size(X, 1) ~= size(Y, 1)
    error('MATLAB:xcorr:NoScale', 'Vectors of different lengths cannot be scaled.');
end
most = abs([given{:}, n - 1]);
lags = -most(1):most(1);
period = 2 ^ nextpow2(2 * n - 1);
c = ifft(fft(X, period, 1) .* conj(fft(Y, period, 1)), [], 1);
if isreal(X) && isreal(Y)
    c = real(c);
end
c = c(mod(lags, period) + 1, :) .* (abs(lags') < n);
if biased
    c = c / n;
elseif unbiased
    c = c ./ max(n - abs(lags'), 1);
elseif normalized || coeff
    c = c ./ (vecnorm(X, 2, 1) .* vecnorm(Y, 2, 1));
end
if isrow(x)
    c = c.';
end
end

function [X, Y, given] = column_pairs(x, given)
if numel(given) == 2 || (isscalar(given) && numel(given{1}) > 1)
    mustBeVector(x);
    mustBeVector(given{1});
    [X, Y, given] = deal(x(:), given{1}(:), given(2:end));
elseif isvector(x)
    [X, Y] = deal(x(:));
else
    [X, Y] = deal(repelem(x, 1, size(x, 2)), repmat(x, 1, size(x, 2)));
end
end
