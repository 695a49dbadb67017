function [Z, centre, spread] = zscore(X, w, varargin)
% [Z, centre, spread] = zscore(X, w, dims)
% Distances from the mean in standard deviations, or 0 where there is no spread. w is as for std.
% Example:
%   Z = zscore([1 2 3])
if nargin < 2
    w = 0;
end
[centre, spread] = deal(mean(X, varargin{:}), std(X, w, varargin{:}));
Z = (X - centre) ./ (spread + (spread == 0));
end
