function map = spring(varargin)
% map = spring(count)
% A colour map from magenta to yellow.
% Example:
%   map = spring(4)
map = sinter_gradient([1 0 1; 1 1 0], varargin{:});
end
