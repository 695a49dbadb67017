function s = skewness(X, is_biased, varargin)
% s = skewness(X, is_biased, dims)
% The third standardised moment, corrected for the sample's size with a 0. NaN is skipped.
% Example:
%   s = skewness([1 2 6])
[s, n] = sinter_standard_moment(X, 3, varargin);
if nargin > 1 && isequal(is_biased, 0)
    s = s .* sqrt(n .* (n - 1)) ./ (n - 2);
    s(n < 3) = NaN;
end
end
