function M = movmean(A, k, varargin)
% M = movmean(A, k, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% M = movmean(A, k, dim, 'SamplePoints', t)
% Means over a sliding window of k elements, or of [before after]. It shrinks at the ends.
% With sample points, k is a length among those.
% Example:
%   M = movmean([3 1 4 1 5], 3)
[sums, counts] = sinter_moving_sum('movmean', A, k, varargin{:});
M = sums ./ counts;
end
