function varargout = yticks(varargin)
% yticks(ax, values)
% values = yticks
% Sets or gets the ticks of the y-axis. It also takes 'auto', 'manual' and 'mode'.
% Example:
%   plot(1:3); yticks(1:3)
[varargout{1:nargout}] = sinter_axes_property('YTick', varargin);
end
