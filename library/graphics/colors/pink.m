function map = pink(varargin)
% map = pink(count)
% A colour map in shades of sepia.
% Example:
%   map = pink(4)
map = sqrt((2 * gray(varargin{:}) + hot(varargin{:})) / 3);
end
