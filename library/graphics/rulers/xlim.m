function varargout = xlim(varargin)
% xlim(ax, [low high])
% limits = xlim
% Sets or gets the limits of the x-axis. One that is infinite is chosen from the data. It also
% takes 'auto', 'manual', 'mode', 'tight', 'padded' and 'tickaligned'.
% Example:
%   plot(1:3); xlim([0 4])
[varargout{1:nargout}] = sinter_axes_property('XLim', varargin);
end
