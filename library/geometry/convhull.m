function [k, measure] = convhull(varargin)
% [k, area] = convhull(x, y, 'Simplify', true)
% [K, volume] = convhull(P)
% The convex hull: in the plane a closed anticlockwise path, with the points along its edges unless
% it is simplified, and in space the triangles between its corners.
% Example:
%   [k, area] = convhull([0 2 2 0 1], [0 0 2 2 1])
[coordinates, simplify] = sinter_options('convhull', {'Simplify='}, varargin{:});
P = sinter_points('convhull', coordinates, 3);
[k, measure] = convhulln(P);
k = k(:, [1:end - 2, end, end - 1]);
if size(P, 2) == 3
    return
end
k = unique(k(:));
angles = atan2(P(:, 2) - mean(P(k, 2)), P(:, 1) - mean(P(k, 1)));
if isempty(simplify) || ~simplify
    k = union(k, along_edges(P, anticlockwise(k, angles), angles));
    [~, distinct] = unique(P(k, :), 'rows');
    k = k(distinct);
end
k = anticlockwise(k, angles);
[~, first] = min(k);
k = k([first:end, 1:first]);
end

function k = anticlockwise(k, angles)
[~, order] = sort(angles(k));
k = k(order);
end

function found = along_edges(P, corners, angles)
sector = discretize(angles, [-Inf; angles(corners); Inf]);
ring = corners([end, 1:end, 1]);
from = P(ring(sector), :);
edge = P(ring(sector + 1), :) - from;
found = find(edge(:, 1) .* (P(:, 2) - from(:, 2)) <= edge(:, 2) .* (P(:, 1) - from(:, 1)));
end
