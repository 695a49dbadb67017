function varargout = zscale(varargin)
% zscale(ax, scale)
% Makes the z-axis 'linear' or 'log'.
% Example:
%   surf(peaks); zscale log
[varargout{1:nargout}] = sinter_axes_property('ZScale', varargin);
end
