function [k, measure] = convhull(varargin)
% [k, area] = convhull(x, y, 'Simplify', true)
% [K, volume] = convhull(P)
% The convex hull: in the plane a closed anticlockwise path, with the points along its edges unless
% it is simplified, and in space the triangles between its corners.
% Example:
%   [k, area] = convhull([0 2 2 0 1], [0 0 2 2 1])
[coordinates, simplify] = sinter_options('convhull', {'Simplify='}, varargin{:});
P = sinter_points('convhull', coordinates, 3);
if size(P, 2) == 2
    [k, measure] = sinter_planar_hull(P, ~isempty(simplify) && simplify);
else
    [k, measure] = convhulln(P);
    k = k(:, [1, 3, 2]);
end
end
