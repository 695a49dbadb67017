function varargout = daspect(varargin)
% daspect(ax, [x y z])
% Sets or gets the amounts along x, y and z that look equally long. It also takes 'auto'.
% Example:
%   plot(1:3); daspect([1 2 1])
[varargout{1:nargout}] = sinter_axes_property('DataAspectRatio', varargin);
end
