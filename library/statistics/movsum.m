function S = movsum(A, k, varargin)
% S = movsum(A, k, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% S = movsum(A, k, dim, 'SamplePoints', t)
% Sums over a sliding window of k elements, or of [before after]. It shrinks at the ends.
% With sample points, k is a length among those.
% Example:
%   M = movsum([3 1 4 1 5], 3)
S = sinter_moving_sum('movsum', A, k, varargin{:});
end
