function varargout = xscale(varargin)
% xscale(ax, scale)
% Makes the x-axis 'linear' or 'log'.
% Example:
%   plot(1:3); xscale log
[varargout{1:nargout}] = sinter_axes_property('XScale', varargin);
end
