function M = movprod(A, k, varargin)
% M = movprod(A, k, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% Products over a sliding window, as movmean takes it.
% Example:
%   M = movprod([3 1 4 1 5], 3)
M = sinter_moving('movprod', @(W) prod(W, 1, 'omitnan'), A, k, varargin{:});
end
