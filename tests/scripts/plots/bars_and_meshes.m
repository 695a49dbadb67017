% What bars, histograms, patches and contours work out from their data.
b = bar([1 2; 3 -4; 5 6], 'stacked');
helper_same(b(2).YEndPoints, [3 -4 11]);
b(1).YData = [2 3 5];
helper_same(b(2).YEndPoints, [4 -4 11]);
b(2).BarLayout = 'grouped';
helper_same([b.XEndPoints], [(1:3) - 1/7, (1:3) + 1/7], 1e-15);
helper_same(xticks, 1:3);
area([1 2; 3 4]);
helper_same(ylim, [0 7]);

h = histogram([1 2 2 3 NaN]);
helper_same({h.BinEdges, h.Values}, {0.5:3.5, [1 2 1]});
h.BinEdges = [0 2 4];
h.Normalization = 'countdensity';
helper_same({h.BinCounts, h.Values, h.NumBins}, {[1 3], [0.5 1.5], 2});
h = histogram('BinEdges', 0:2, 'BinCounts', [1 3], 'Normalization', 'probability');
helper_same(h.Values, [0.25 0.75]);
helper_fails(@() histogram('BinEdges', 0:3, 'BinCounts', [1 3]), 'one more element');
hist([1 2 2 3], 1:3);
helper_same(get(get(gca, 'Children'), 'YData'), [1 2 1]);

% A patch has both of its forms, whichever is given.
p = patch([0 1; 1 2; 0 1], [0; 0; 1], [5 6]);
helper_same({p.Faces, p.Vertices, p.FaceVertexCData, p.FaceColor}, ...
            {[1 2 3; 4 5 6], [0 0; 1 0; 0 1; 1 0; 2 0; 1 1], [5; 6], 'flat'});
p = trisurf([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], 1:4);
helper_same({p.XData, p.CData}, {[0 1; 1 0; 0 1], [1 2; 2 3; 3 4]});
p.ZData = 10 * p.ZData;
helper_same([zlim, clim], [10 40 1 4]);
helper_fails(@() trisurf([1 2 5], 1:3, 1:3, 1:3), 'do not agree');
helper_fails(@() surf(1:2, 1:3, magic(3)), 'as large as Z');

[faces, vertices] = surf2patch([1 2 3; 4 5 6]);
helper_same(vertices(faces(2, :), :), [2 1 2; 3 1 3; 3 2 6; 2 2 5]);

[x, y] = deal(-2:0.1:2, (-3:0.1:3)');
M = contourc(x, y, x .^ 2 + y .^ 2, [1 1]);
assert(M(1, 1) == 1 && M(2, 1) == size(M, 2) - 1 && isequal(M(:, 2), M(:, end)));
assert(max(abs(hypot(M(1, 2:end), M(2, 2:end)) - 1)) < 2e-3);
helper_same(contourc([0 1; 1 2], [0.5 0.5]), [0.5 1 1.5; 2 1.5 1]);
[~, h] = contour(peaks);
helper_same(h.LevelList, -6:2:8);
[~, h] = contourf([0 4; 0 4], 3);
helper_same(h.LevelList, 0:3);

[X, Y, Z] = meshgrid(-1:0.2:1);
[faces, vertices] = isosurface(X, Y, Z, sqrt(X .^ 2 + Y .^ 2 + Z .^ 2), 0.7);
assert(max(abs(vecnorm(vertices, 2, 2) - 0.7)) < 0.03);
helper_same(size(vertices, 1) - size(faces, 1) / 2, 2);

helper_same(jet(4), [0 0 1; 0 1 1; 1 1 0; 1 0 0]);
helper_same(hot(8), [1/3 0 0; 2/3 0 0; 1 0 0; 1 1/3 0; 1 2/3 0; 1 1 0; 1 1 0.5; 1 1 1]);
helper_same(hsv(3), eye(3));
colormap gray(3)
helper_same(colormap, [0; 0.5; 1] * [1 1 1]);
helper_same(size(cool), [3 3]);

figure;
blocks = bar3([2 3; 1 4], 'stacked', 'r');
helper_same([max(blocks(2).ZData(1:6, :), [], 'all'), min(blocks(2).ZData(7:12, :), [], 'all')], [5 1]);
helper_same(blocks(1).FaceColor, [1 0 0]);
blocks = bar3([10 20], [2 -1], 0.5);
helper_same(unique(blocks.YData)', [7.5 12.5 17.5 22.5]);
helper_same(rgb2hsv([1 0.5 0; 0 0 0; 0.2 0.4 0.8]), [1 / 12, 1, 1; 0 0 0; 11 / 18, 0.75, 0.8], 1e-15);
helper_same(hsv2rgb(rgb2hsv(jet(20))), jet(20), 1e-14);
