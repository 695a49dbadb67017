function [V, C] = voronoin(P)
% [V, C] = voronoin(P)
% The corners of the Voronoi cells of points in the plane or in space, of which the first is at
% infinity, and the numbers of each cell's corners. In the plane they go round anticlockwise.
% Example:
%   [V, C] = voronoin([0 0; 2 0; 0 2; 2 2; 1 1])
TR = triangulation(delaunay(P), P);
% Simplices with one circumsphere give one corner.
[V, ~, corners] = uniquetol(circumcenter(TR), 1e-12, 'ByRows', true, 'DataScale', max(abs(P(:))));
V = [Inf(1, size(P, 2)); V];
C = vertexAttachments(TR);
is_unbounded = ismember(1:size(P, 1), freeBoundary(TR));
for k = 1:numel(C)
    own = reshape(unique(corners(C{k})), 1, []) + 1;
    if size(P, 2) == 2
        [~, order] = sort(atan2(V(own, 2) - P(k, 2), V(own, 1) - P(k, 1)));
        own = own(order);
    end
    C{k} = [ones(1, is_unbounded(k)), own];
end
end
