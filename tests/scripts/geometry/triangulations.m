% triangulation, delaunayTriangulation and scatteredInterpolant.
P = [0, 0; 4, 0; 0, 3; 4, 3];
TR = triangulation([1, 2, 3; 2, 4, 3], P);
helper_same(freeBoundary(TR), [1, 2; 2, 4; 4, 3; 3, 1]);
helper_same(TR.neighbors, [2, NaN, NaN; NaN, 1, NaN]);
assert(size(edges(TR), 1) == 5 && isequal(TR(2, :), [2, 4, 3]) && isequal(vertexAttachments(TR, 2), {[1, 2]}));
[centre, radius] = incenter(TR, 1);
helper_same([centre, radius], [1, 1, 1], 1e-15);
[centres, radii] = circumcenter(TR);
helper_same([centres, radii], [2, 1.5, 2.5; 2, 1.5, 2.5], 1e-15);
helper_same(faceNormal(TR, 2), [0, 0, 1]);
[found, weights] = pointLocation(TR, [3, 2]);
helper_same(barycentricToCartesian(TR, found, weights), [3, 2], 1e-15);
helper_same(cartesianToBarycentric(TR, found, [3, 2]), weights, 1e-15);
solid = delaunayTriangulation([eye(3); 0, 0, 0; 0.2, 0.2, 0.2]);
assert(size(solid, 1) == 4 && size(freeBoundary(solid), 1) == 4 && nearestNeighbor(solid, 0, 0, 0.9) == 3);

F = scatteredInterpolant([P; 1, 1], [P; 1, 1] * [2; -1]);
helper_same(F([1, 9; 2, -3], [2, 9; 1, 0]), [0, 9; 3, -6], 1e-14);
F.ExtrapolationMethod = 'none';
F.Values = F.Values + 1;
helper_same(F({[1, 9], 2}), [1; NaN], 1e-14);
F = scatteredInterpolant(P(:, 1), P(:, 2), (1:4)', 'nearest');
helper_same(F([3, 1; 9, 9]), [2; 4]);

[x, y] = meshgrid(0:2);
[V, C] = voronoin([x(:), y(:)]);
helper_same(V(C{5}, :), [0.5, 0.5; 1.5, 0.5; 1.5, 1.5; 0.5, 1.5], 1e-14);
assert(size(V, 1) == 5 && C{1}(1) == 1);
