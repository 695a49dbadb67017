function M = movmad(A, k, varargin)
% M = movmad(A, k, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% Median distances from the median over a sliding window, as movmean takes it.
% Example:
%   M = movmad([3 1 4 1 5], 3)
M = sinter_moving('movmad', @(W) mad(W, 1, 1), A, k, varargin{:});
end
