function varargout = pbaspect(varargin)
% pbaspect(ax, [x y z])
% Sets or gets the proportions of the axes' box. It also takes 'auto'.
% Example:
%   plot(1:3); pbaspect([2 1 1])
[varargout{1:nargout}] = sinter_axes_property('PlotBoxAspectRatio', varargin);
end
