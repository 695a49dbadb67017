function r = range(X, varargin)
% r = range(X, dims)
% The greatest element minus the least.
% Example:
%   r = range([3 1 4])
[least, greatest] = bounds(X, varargin{:});
r = greatest - least;
end
