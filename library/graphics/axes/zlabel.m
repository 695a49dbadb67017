function varargout = zlabel(varargin)
% h = zlabel(ax, text, Name, value, ...)
% Sets the label of the z-axis.
% Example:
%   surf(peaks); zlabel('\theta (rad)')
[varargout{1:nargout}] = sinter_label('ZLabel', varargin);
end
