function varargout = image(varargin)
% h = image(ax, x, y, C, Name, value, ...)
% Shows a matrix of indices into the colour map, or three planes of red, green and blue. x and y
% give the centres of the first and last pixels.
% Example:
%   image(rand(4, 4, 3))
h = sinter_image('image', varargin, 'direct');
varargout(1:nargout) = {h};
end
