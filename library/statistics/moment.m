function m = moment(X, order, varargin)
% m = moment(X, order, dims)
% The mean of a power of the distance from the mean.
% Example:
%   m = moment([1 2 6], 3)
m = mean((X - mean(X, varargin{:})) .^ order, varargin{:});
end
