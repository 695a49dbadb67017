function varargout = xlabel(varargin)
% h = xlabel(ax, text, Name, value, ...)
% Sets the label of the x-axis.
% Example:
%   plot(1:3); xlabel('\theta (rad)')
[varargout{1:nargout}] = sinter_label('XLabel', varargin);
end
