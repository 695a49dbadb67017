function varargout = rticks(varargin)
% rticks(ax, values)
% Sets or gets the ticks of the radius in polar axes.
% Example:
%   polarplot(1:3); rticks(0:3); clf
[varargout{1:nargout}] = sinter_axes_property('RTick', varargin);
end
