function varargout = isosurface(varargin)
% mesh = isosurface(X, Y, Z, V, level)
% [faces, vertices] = isosurface(V, level)
% The triangles on which a volume has that value. Without outputs they are drawn, with a light.
% Example:
%   [X, Y, Z] = meshgrid(-1:0.25:1); mesh = isosurface(X, Y, Z, X.^2 + Y.^2 + Z.^2, 0.6);
[grids, V, rest] = sinter_volume('isosurface', varargin, nargin > 3);
if ~isscalar(rest) || ~isscalar(rest{1})
    error('Sinter:unsupported', 'isosurface takes a volume and one level.');
end
level = rest{1};
[edges, ~, faces] = unique(sort(crossed_edges(V, level), 2), 'rows');
part = (level - V(edges(:, 1))) ./ (V(edges(:, 2)) - V(edges(:, 1)));
vertices = cellfun(@(G) (1 - part) .* G(edges(:, 1)) + part .* G(edges(:, 2)), grids, ...
                   'UniformOutput', false);
mesh = struct('vertices', [vertices{:}], 'faces', reshape(faces, 3, [])');
if nargout == 0
    ax = gca;
    if isempty(get(ax, 'Children'))
        view(ax, 3);
        camlight(ax);
    end
    patch(ax, mesh, 'FaceVertexCData', level, 'FaceColor', 'flat', 'EdgeColor', 'none', ...
          'FaceLighting', 'gouraud');
elseif nargout == 1
    varargout = {mesh};
else
    varargout = {mesh.faces, mesh.vertices};
end
end

function edges = crossed_edges(V, level)
% Three rows for each triangle, with the two points of the grid between which a corner lies. Each
% cell is cut into six tetrahedra around its diagonal.
strides = cumprod([1, size(V, 1:2)]);
cells = reshape(1:numel(V), size(V));
cells = reshape(cells(1:end-1, 1:end-1, 1:end-1), [], 1);
% With its high corners first, a tetrahedron that has 1, 2 or 3 of them is cut along these edges.
cuts = {[1 2 1 3 1 4], [1 3 1 4 2 4, 1 3 2 4 2 3], [1 4 2 4 3 4]};
edges = zeros(0, 2);
for steps = perms(strides)'
    corners = cells + cumsum([0, steps']);
    is_high = V(corners) >= level;
    high_counts = sum(is_high, 2) .* all(isfinite(V(corners)), 2);
    for count = 1:3
        rows = find(high_counts == count);
        [~, order] = sort(~is_high(rows, :), 2);
        sorted = corners(rows(:) + (order - 1) * numel(cells));
        edges = [edges; reshape(sorted(:, cuts{count})', 2, [])'];
    end
end
end
