function M = movmedian(A, k, varargin)
% M = movmedian(A, k, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% Medians over a sliding window, as movmean takes it.
% Example:
%   M = movmedian([3 1 4 1 5], 3)
M = sinter_moving('movmedian', @(W) median(W, 1, 'omitnan'), A, k, varargin{:});
end
