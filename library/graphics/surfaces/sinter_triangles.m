function h = sinter_triangles(caller, args, look)
% For trisurf and trimesh.
[ax, args] = sinter_target(args);
[data, pairs] = sinter_plot_arguments(caller, sinter_unpack_triangulation(args), 4:5);
[faces, colors] = deal(data{1}, data{end}(:));
count = numel(data{2});
if any(cellfun(@numel, data(3:4)) ~= count) || any(faces < 1 | faces > count, 'all') || ...
        ~any(numel(colors) == [1, count, size(faces, 1)])
    error('MATLAB:graphics:SizeMismatch', ...
          'The triangles, points and colours of %s do not agree.', caller);
end
h = patch(sinter_prepare_3d(ax), 'Faces', faces, 'Vertices', ...
          [double(data{2}(:)), data{3}(:), data{4}(:)], ...
          'FaceVertexCData', colors, look{:}, pairs{:});
end
