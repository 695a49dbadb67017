function varargout = tetramesh(tetrahedra, points, varargin)
% patches = tetramesh(tetrahedra, points, colors, Name, value, ...)
% Draws tetrahedra, each of which is a row of indices into the rows of `points`.
% Example:
%   tetramesh(1:4, [0 0 0; eye(3)])
[data, pairs] = sinter_plot_arguments('tetramesh', varargin, 0:1);
count = size(tetrahedra, 1);
colors = [data, {1:count}];
ax = sinter_prepare(gca, 'axes', 'View', [-37.5 30], 'DataAspectRatio', [1 1 1]);
patches = gobjects(1, count);
for k = 1:count
    patches(k) = patch(ax, 'Faces', nchoosek(1:4, 3), 'Vertices', points(tetrahedra(k, 1:4), :), ...
                       'FaceVertexCData', colors{1}(k), 'FaceColor', 'flat', ...
                       'FaceAlpha', 0.9, pairs{:});
end
varargout(1:nargout) = {patches};
end
