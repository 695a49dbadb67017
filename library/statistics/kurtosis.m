function k = kurtosis(X, is_biased, varargin)
% k = kurtosis(X, is_biased, dims)
% The fourth standardised moment, corrected for the sample's size with a 0. NaN is skipped.
% Example:
%   k = kurtosis([1 2 6 2])
[k, n] = sinter_standard_moment(X, 4, varargin);
if nargin > 1 && isequal(is_biased, 0)
    k = 3 + (n - 1) .* ((n + 1) .* k - 3 * (n - 1)) ./ ((n - 2) .* (n - 3));
    k(n < 4) = NaN;
end
end
