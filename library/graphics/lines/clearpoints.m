function clearpoints(h)
% clearpoints(h)
% Removes the points of an animated line.
% Example:
%   clearpoints(animatedline(1:2, 3:4))
set(h, 'XData', [], 'YData', [], 'ZData', []);
end
