function varargout = yscale(varargin)
% yscale(ax, scale)
% Makes the y-axis 'linear' or 'log'.
% Example:
%   plot(1:3); yscale log
[varargout{1:nargout}] = sinter_axes_property('YScale', varargin);
end
