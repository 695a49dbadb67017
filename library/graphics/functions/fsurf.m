function varargout = fsurf(varargin)
% h = fsurf(ax, f, [xmin xmax ymin ymax], Name, value, ...)
% h = fsurf(x, y, z, [umin umax vmin vmax])
% Draws the surface of a function of two variables, or of three functions of two parameters.
% Example:
%   fsurf(@(x, y) sin(x) + cos(y))
[args, pairs] = sinter_sample_grid('fsurf', varargin, 35);
[varargout{1:nargout}] = surf(args{:}, pairs{:});
end
