function varargout = plot(varargin)
% lines = plot(ax, X, Y, spec, ..., Name, value, ...)
% lines = plot(Y)
% Draws a line for each vector or column. A specification such as 'r--o' gives the colour, the style
% and the marker. A lone complex argument is drawn in the plane.
% Example:
%   x = 0:0.1:7; plot(x, sin(x), 'b-', x, cos(x), 'r--', 'LineWidth', 1.5)
lines = sinter_plot('plot', varargin, 'axes', {'Box', 'on'});
varargout(1:nargout) = {lines};
end
