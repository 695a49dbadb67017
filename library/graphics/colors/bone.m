function map = bone(varargin)
% map = bone(count)
% A grey colour map with a tinge of blue.
% Example:
%   map = bone(4)
map = (7 * gray(varargin{:}) + fliplr(hot(varargin{:}))) / 8;
end
