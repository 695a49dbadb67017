function map = hsv(varargin)
% map = hsv(count)
% A colour map that goes once around the hues.
% Example:
%   map = hsv(4)
count = sinter_map_length(varargin{:});
map = hsv2rgb([(0:count - 1)' / count, ones(count, 2)]);
end
