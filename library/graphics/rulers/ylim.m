function varargout = ylim(varargin)
% ylim(ax, [low high])
% limits = ylim
% Sets or gets the limits of the y-axis. One that is infinite is chosen from the data. It also
% takes 'auto', 'manual', 'mode', 'tight', 'padded' and 'tickaligned'.
% Example:
%   plot(1:3); ylim([0 4])
[varargout{1:nargout}] = sinter_axes_property('YLim', varargin);
end
