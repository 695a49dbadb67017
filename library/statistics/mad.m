function m = mad(X, by_median, varargin)
% m = mad(X, by_median, dims)
% The mean distance from the mean, or with a 1 the median one from the median. NaN is skipped.
% Example:
%   m = mad([1 2 6], 1)
average = @mean;
if nargin > 1 && any(by_median)
    average = @median;
end
m = average(abs(X - average(X, varargin{:}, 'omitnan')), varargin{:}, 'omitnan');
end
