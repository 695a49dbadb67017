function varargout = ztickangle(varargin)
% ztickangle(ax, degrees)
% Turns the tick labels of the z-axis anticlockwise.
% Example:
%   surf(peaks); ztickangle(45)
[varargout{1:nargout}] = sinter_axes_property('ZTickLabelRotation', varargin);
end
