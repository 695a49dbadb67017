function M = movmin(A, k, varargin)
% M = movmin(A, k, dim, 'includenan', 'Endpoints', 'discard' | 'fill' | number)
% Minima over a sliding window, as movmean takes it.
% Example:
%   M = movmin([3 1 4 1 5], 3)
M = sinter_moving('movmin', @(W) min(W, [], 1), A, k, varargin{:});
end
