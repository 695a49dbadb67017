function varargout = zticks(varargin)
% zticks(ax, values)
% values = zticks
% Sets or gets the ticks of the z-axis. It also takes 'auto', 'manual' and 'mode'.
% Example:
%   surf(peaks); zticks(1:3)
[varargout{1:nargout}] = sinter_axes_property('ZTick', varargin);
end
