function M = movmax(A, k, varargin)
% M = movmax(A, k, dim, 'includenan', 'Endpoints', 'discard' | 'fill' | number)
% Maxima over a sliding window, as movmean takes it.
% Example:
%   M = movmax([3 1 4 1 5], 3)
M = sinter_moving('movmax', @(W) max(W, [], 1), A, k, varargin{:});
end
