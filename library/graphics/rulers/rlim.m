function varargout = rlim(varargin)
% rlim(ax, [low high])
% Sets or gets the limits of the radius in polar axes.
% Example:
%   polarplot(1:3); rlim([0 4])
[varargout{1:nargout}] = sinter_axes_property('RLim', varargin);
end
