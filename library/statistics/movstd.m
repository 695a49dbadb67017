function M = movstd(varargin)
% M = movstd(A, k, w, dim, 'omitnan', 'Endpoints', 'discard' | 'fill' | number)
% Standard deviations over a sliding window, as movvar takes it.
% Example:
%   M = movstd([3 1 4 1 5], 3)
M = sqrt(movvar(varargin{:}));
end
