function varargout = ytickangle(varargin)
% ytickangle(ax, degrees)
% Turns the tick labels of the y-axis anticlockwise.
% Example:
%   plot(1:3); ytickangle(45)
[varargout{1:nargout}] = sinter_axes_property('YTickLabelRotation', varargin);
end
