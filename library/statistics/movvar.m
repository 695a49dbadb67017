function M = movvar(A, k, varargin)
% M = movvar(A, k, w, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% Variances over a sliding window, as movmean takes it. w is as for var.
% Example:
%   M = movvar([3 1 4 1 5], 3)
w = 0;
if nargin > 2 && isnumeric(varargin{1})
    [w, varargin] = deal(varargin{1}, varargin(2:end));
end
M = sinter_moving('movvar', @(W) var(W, w, 1, 'omitnan'), A, k, varargin{:});
end
