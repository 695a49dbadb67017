function varargout = thetaticks(varargin)
% thetaticks(ax, values)
% Sets or gets the ticks of the angle, in degrees, in polar axes.
% Example:
%   polarplot(1:3); thetaticks(0:90:270); clf
[varargout{1:nargout}] = sinter_axes_property('ThetaTick', varargin);
end
