function varargout = triplot(varargin)
% h = triplot(triangles, x, y, spec, Name, value, ...)
% h = triplot(triangulation)
% Draws the edges of triangles, each of which is a row of indices into x and y.
% Example:
%   triplot([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1])
[ax, args] = sinter_target(varargin);
args = sinter_unpack_triangulation(args);
[data, pairs] = sinter_plot_arguments('triplot', args, 3);
edges = unique(sort([data{1}(:), reshape(circshift(data{1}, 1, 2), [], 1)], 2), 'rows');
[x, y] = sinter_edge_lines(edges, data{2:3});
h = sinter_series('line', sinter_prepare(ax, 'axes', 'Box', 'on'), 'XData', x', 'YData', y', ...
                  'Color', 'b', pairs{:});
varargout(1:nargout) = {h};
end
