function M = nanmedian(A, varargin)
% M = nanmedian(A, dim)
% The same as median(A, dim, 'omitnan').
% Example:
%   M = nanmedian([1 NaN 3])
M = median(A, varargin{:}, 'omitnan');
end
