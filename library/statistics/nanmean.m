function M = nanmean(A, varargin)
% M = nanmean(A, dim)
% The same as mean(A, dim, 'omitnan').
% Example:
%   M = nanmean([1 NaN 3])
M = mean(A, varargin{:}, 'omitnan');
end
