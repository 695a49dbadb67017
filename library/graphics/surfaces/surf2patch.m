function varargout = surf2patch(varargin)
% mesh = surf2patch(X, Y, Z, C, 'triangles')
% [faces, vertices, colors] = surf2patch(surface)
% The faces and vertices of a surface, for patch.
% Example:
%   mesh = surf2patch(peaks(3));
args = varargin;
if isscalar(args{1}) && isgraphics(args{1}, 'surface')
    args = [get(args{1}, {'XData', 'YData', 'ZData', 'CData'}), args(2:end)];
end
[data, has_triangles] = sinter_options('surf2patch', {'triangles'}, args{:});
colors = [];
if mod(numel(data), 2) == 0
    [colors, data] = deal(reshape(data{end}, [], size(data{end}, 3)), data(1:end-1));
end
data = sinter_spread_places('surf2patch', data, 2, 1);
numbers = reshape(1:numel(data{3}), size(data{3}));
rows = size(numbers, 1);
faces = reshape(numbers(1:end-1, 1:end-1), [], 1) + [0, rows, rows + 1, 1];
if has_triangles
    faces = [faces(:, [1 2 3]); faces(:, [1 3 4])];
end
varargout = {faces, [data{1}(:), data{2}(:), data{3}(:)], colors};
if nargout < 2
    names = {'faces', 'vertices', 'facevertexcdata'};
    count = 2 + ~isempty(colors);
    varargout = {cell2struct(varargout(1:count), names(1:count), 2)};
end
end
