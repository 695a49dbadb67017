function varargout = trimesh(varargin)
% h = trimesh(triangles, x, y, z, c, Name, value, ...)
% As trisurf, with coloured edges and white faces. Without z it is triplot.
% Example:
%   trimesh([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], [0 1 1 0])
args = sinter_unpack_triangulation(varargin);
if numel(args) < 4 || ~isnumeric(args{4})
    h = triplot(args{:});
else
    h = sinter_triangles('trimesh', args, ...
                         {'FaceColor', 'w', 'EdgeColor', 'flat', 'FaceLighting', 'none'});
end
varargout(1:nargout) = {h};
end
