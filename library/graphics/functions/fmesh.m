function varargout = fmesh(varargin)
% h = fmesh(ax, f, [xmin xmax ymin ymax], Name, value, ...)
% As fsurf, drawn as a mesh.
% Example:
%   fmesh(@(x, y) sin(x) + cos(y))
[args, pairs] = sinter_sample_grid('fmesh', varargin, 35);
[varargout{1:nargout}] = mesh(args{:}, pairs{:});
end
