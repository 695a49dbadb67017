function [pixels, map] = frame2im(frame)
% [pixels, map] = frame2im(frame)
% The image of a frame from getframe.
% Example:
%   pixels = frame2im(struct('cdata', zeros(2, 2, 3, 'uint8'), 'colormap', []));
[pixels, map] = deal(frame.cdata, frame.colormap);
end
