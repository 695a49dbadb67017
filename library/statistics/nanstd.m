function S = nanstd(A, varargin)
% S = nanstd(A, weight, dim)
% The same as std(A, weight, dim, 'omitnan').
% Example:
%   S = nanstd([1 NaN 3])
S = std(A, varargin{:}, 'omitnan');
end
