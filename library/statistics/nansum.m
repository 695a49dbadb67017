function S = nansum(A, varargin)
% S = nansum(A, dim)
% The same as sum(A, dim, 'omitnan').
% Example:
%   S = nansum([1 NaN 3])
S = sum(A, varargin{:}, 'omitnan');
end
