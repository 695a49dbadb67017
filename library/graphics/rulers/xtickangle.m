function varargout = xtickangle(varargin)
% xtickangle(ax, degrees)
% Turns the tick labels of the x-axis anticlockwise.
% Example:
%   plot(1:3); xtickangle(45)
[varargout{1:nargout}] = sinter_axes_property('XTickLabelRotation', varargin);
end
