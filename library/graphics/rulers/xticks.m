function varargout = xticks(varargin)
% xticks(ax, values)
% values = xticks
% Sets or gets the ticks of the x-axis. It also takes 'auto', 'manual' and 'mode'.
% Example:
%   plot(1:3); xticks(1:3)
[varargout{1:nargout}] = sinter_axes_property('XTick', varargin);
end
