function varargout = fill(varargin)
% patches = fill(ax, X, Y, C, ..., Name, value, ...)
% Draws filled polygons, as patch does, but in place of what the axes had.
% Example:
%   fill([0 1 1 0], [0 0 1 2], [0.8 0.9 1], 'EdgeColor', 'none')
patches = sinter_fill('fill', varargin, 2, {'Box', 'on'});
varargout(1:nargout) = {patches};
end
