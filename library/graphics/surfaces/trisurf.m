function varargout = trisurf(varargin)
% h = trisurf(triangles, x, y, z, c, Name, value, ...)
% Draws a surface of triangles, each of which is a row of indices into x, y and z.
% Example:
%   trisurf([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], [0 1 1 0])
h = sinter_triangles('trisurf', varargin, {'FaceColor', 'flat'});
varargout(1:nargout) = {h};
end
