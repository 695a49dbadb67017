function [x, y, z] = getpoints(h)
% [x, y, z] = getpoints(h)
% The points of an animated line.
% Example:
%   [x, y] = getpoints(animatedline(1:2, 3:4))
[x, y, z] = deal(get(h, 'XData'), get(h, 'YData'), get(h, 'ZData'));
end
