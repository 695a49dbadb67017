function sinter_patch_changed(h, names)
% Keeps the two forms of a patch in step: XData and its kin, and Faces and Vertices.
is_changed = ismember({'XData', 'YData', 'ZData', 'CData', 'Faces', 'Vertices'}, names);
if any(is_changed(5:6))
    spread_vertices(h);
end
colors = get(h, 'CData');
color_count = size(colors, 1) * size(colors, 2);
is_by_corner = color_count == numel(get(h, 'Faces')) && color_count ~= size(get(h, 'Vertices'), 1);
if ~any(is_changed(5:6)) && any(is_changed(1:3)) || (is_changed(4) && is_by_corner)
    gather_vertices(h);
    is_changed(4) = ~any(strcmp(names, 'FaceVertexCData'));
end
if is_changed(4)
    sinter_store(h, 'FaceVertexCData', reshape(colors, [], size(colors, 3)));
else
    spread_colors(h);
end
end

function gather_vertices(h)
data = get(h, {'XData', 'YData', 'ZData'});
data = data([true, true, ~isempty(data{3})]);
if any(cellfun(@numel, data) ~= numel(data{1}))
    % Until the rest has been set too, the faces refer to vertices that are missing.
    sinter_store(h, 'Faces', 1, 'Vertices', []);
    return
end
corners = reshape(1:numel(data{1}), size(data{1}));
if isvector(corners)
    corners = corners(:);
end
data = cellfun(@(A) double(A(:)), data, 'UniformOutput', false);
sinter_store(h, 'Faces', corners', 'Vertices', [data{:}]);
end

function corners = corners_of(h, count)
% The vertex at each corner, with a column for each face; or none if some vertex is missing.
corners = double(get(h, 'Faces')');
is_unused = isnan(corners);
if any(is_unused, 'all')
    firsts = repmat(corners(1, :), size(corners, 1), 1);
    corners(is_unused) = firsts(is_unused);
end
if ~all(corners >= 1 & corners <= count & corners == fix(corners), 'all')
    corners = [];
end
end

function spread_vertices(h)
vertices = get(h, 'Vertices');
corners = corners_of(h, size(vertices, 1));
data = cell(1, 3);
for k = 1:min(size(vertices, 2), 3)
    data{k} = reshape(vertices(corners, k), size(corners));
end
sinter_store(h, {'XData', 'YData', 'ZData'}, data);
end

function spread_colors(h)
colors = get(h, 'FaceVertexCData');
if isempty(colors)
    return
elseif size(colors, 1) == size(get(h, 'Vertices'), 1) && size(colors, 1) ~= size(get(h, 'Faces'), 1)
    corners = corners_of(h, size(colors, 1));
    sinter_store(h, 'CData', reshape(colors(corners, :), [size(corners), size(colors, 2)]));
else
    sinter_store(h, 'CData', permute(colors, [3 1 2]));
end
end
