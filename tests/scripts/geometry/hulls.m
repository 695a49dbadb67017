[k, area] = convhull([1 2 2 0 0 1 2], [1 0 2 2 0 0 0]);
helper_same([k; area], [2 3 4 5 6 2 4]');
helper_same(convhull([1 1; 2 0; 2 2; 0 2; 0 0; 1 0], 'Simplify', true), [2 3 4 5 2]');
[x, y, z] = ndgrid(0:2);
cube = [x(:), y(:), z(:)];
[K, volume] = convhull(x, y, z);
helper_same([size(K), volume], [12 3 8], 1e-15);
normals = cross(cube(K(:, 2), :) - cube(K(:, 1), :), cube(K(:, 3), :) - cube(K(:, 1), :), 2);
assert(all(sum(normals .* (cube(K(:, 1), :) - 1), 2) > 0));
[K, volume] = convhulln([eye(5); -eye(5)]);
helper_same([size(K), volume], [32 5 32 / 120], 1e-15);
helper_fails(@() convhull(1:4, 1:4), 'collinear');
helper_fails(@() convhull([0 1 NaN], [0 0 1]), 'finite');
helper_fails(@() convhulln(cube, {'QJ'}), 'Sinter:unsupported');

% No point is inside the circle through a triangle, even far from the origin.
P = [sin((1:40)' .^ 2), cos((1:40)' .^ 3)];
T = delaunay(P + 1e7);
for t = T'
    plane = [P(t, :), ones(3, 1)] \ sum(P(t, :) .^ 2, 2);
    assert(all(sum(P .^ 2, 2) - [P, ones(40, 1)] * plane > -1e-6) && det([P(t, :), ones(3, 1)]) > 0);
end
[~, area] = convhull(P);
helper_same(sum(polyarea(reshape(P(T, 1), [], 3), reshape(P(T, 2), [], 3), 2)), area, 1e-14);
helper_same(size(delaunay(x(:, :, 1), y(:, :, 1))), [8 3]);
[~, volumes] = sinter_orient(cube, delaunayn(cube));
assert(abs(sum(volumes) - 8) < 1e-14 && all(volumes > 0.1));
helper_same(sort(delaunay([0 1 0], [0 0 1])), 1:3);
helper_same(delaunayn([3; 1; 2]), [2 3; 3 1]);
helper_fails(@() delaunay(1:4, 1:4), 'collinear');
helper_fails(@() delaunay(1:4, 1:3), 'equal sizes');

P = [eye(3); -1, -1, -1];
[inward, outward] = deal(convhulln(P), convhull(P));
assert(det(P(inward(1, :), :)) < 0 && det(P(outward(1, :), :)) > 0);

% In the plane: edges full of points, repeats, rounding along an edge, and extreme scales.
[x, y] = ndgrid(0:2);
helper_same(convhull([x(:); 2], [y(:); 0]), [1 2 3 6 9 8 7 4 1]');
t = linspace(0, 1, 50)';
helper_same(convhull([t, t / 3; 0, 1], 'Simplify', true), [1 50 51 1]');
helper_fails(@() convhull(t, t / 3), 'collinear');
helper_fails(@() convhull([1 1 1], [2 2 2]), 'collinear');
helper_fails(@() convhull(zeros(0, 2)), 'too few');
for scale = [1e-200, 1e200]
    helper_same(convhull(scale * [0 0; 1 1; 4 0; 0 4]), [1 3 4 1]');
end
P = [sin((1:500)' .^ 2), cos((1:500)' .^ 3)];
[k, area] = convhull(single(P));
[K, volume] = convhulln(single(P));
helper_same([unique(k); area], [unique(K(:)); volume], 1e-15);

% A grid whose steps are not exact gives no flat tetrahedra, and fills its box.
[x, y, z] = ndgrid(0:0.1:0.3, 0:0.7:2.1, 1e3 + (0:0.3:0.6));
[~, volumes] = sinter_orient([x(:), y(:), z(:)], delaunay(x, y, z));
assert(abs(sum(volumes) - 0.3 * 2.1 * 0.6) < 1e-12 && all(volumes > 1e-3));
