function r = iqr(X, varargin)
% r = iqr(X, dims)
% The distance between the first and third quartiles.
% Example:
%   r = iqr(1:8)
r = prctile(X, 75, varargin{:}) - prctile(X, 25, varargin{:});
end
