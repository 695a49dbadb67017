function varargout = ylabel(varargin)
% h = ylabel(ax, text, Name, value, ...)
% Sets the label of the y-axis.
% Example:
%   plot(1:3); ylabel('\theta (rad)')
[varargout{1:nargout}] = sinter_label('YLabel', varargin);
end
