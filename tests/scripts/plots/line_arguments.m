% The call forms of plot and its kin.
h = plot(1:3, [1 2 3; 4 5 6], 'r--', [7 8], [9 10], 'ko', 'LineWidth', 2);
helper_same(get(h, {'XData', 'YData', 'Color', 'LineStyle', 'Marker', 'LineWidth'}), ...
            {1:3, 1:3, [1 0 0], '--', 'none', 2; 1:3, 4:6, [1 0 0], '--', 'none', 2
             [7 8], [9 10], [0 0 0], 'none', 'o', 2});
helper_same(get(plot(1:2, '.-'), {'LineStyle', 'Marker'}), {'-', '.'});
helper_same(get(plot(1:2, '-.'), {'LineStyle', 'Marker'}), {'-.', 'none'});
helper_same(get(plot(1:2, 'black:diamond'), {'Color', 'Marker'}), {[0 0 0], 'diamond'});
helper_same(get(plot([1+2i, 3+4i]), {'XData', 'YData'}), {[1 3], [2 4]});
assert(numel(plot(1, 1:3)) == 3 && isempty(plot([])));
helper_same(get(plot(sparse([1 0 2])), 'YData'), [1 0 2]);
assert(contains(evalc('h = loglog([1 10], [2+1i, 3]);'), 'Imaginary parts'));
helper_same({h.YData, get(gca, 'XScale'), get(gca, 'YScale')}, {[2 3], 'log', 'log'});

% A call that fails leaves the old plot.
helper_fails(@() plot(1:3, 1:4), 'same length');
helper_fails(@() plot(1:3, 'q'), 'line specification');
helper_fails(@() plot({1}), 'numeric data');
assert(isvalid(h));

% Colours come in turn while the axes are held, and start again when they are not.
order = colororder;
plot(1:2);
hold on
helper_same(get(semilogy(1:2), 'Color'), order(2, :));
helper_same(get(gca, 'YScale'), 'linear');
hold off
h = plot(magic(3));
colororder({'red', 'blue'});
helper_same(vertcat(h.Color), [1 0 0; 0 0 1; 1 0 0]);

h = errorbar(1:2, 3:4, [0.1 0.2], [0.3 0.4], 'horizontal');
helper_same(get(h, {'XNegativeDelta', 'XPositiveDelta', 'YPositiveDelta'}), {[0.1 0.2], [0.3 0.4], []});
helper_same(get(stem(1:2, 'ro'), 'LineStyle'), '-');
[x, y] = stairs([5 6 7]);
helper_same([x, y], [1 5; 2 5; 2 6; 3 6; 3 7]);
h = scatter(1:4, 1:4, 20, 'r', 'filled', 'd');
helper_same(get(h, {'SizeData', 'CData', 'Marker', 'MarkerFaceColor'}), {20, [1 0 0], 'diamond', 'flat'});
helper_fails(@() scatter(1:4, 1:4, [1 2]), 'one for each point');
h = quiver(1:3, 1:2, ones(2, 3), ones(2, 3), 0);
helper_same({h.XData, h.YData, h.AutoScale}, {[1:3; 1:3], [1 1 1; 2 2 2], 'off'});
helper_same(get(text([1 2], [3 4], {'a', 'b'}), {'Position', 'String'}), {[1 3 0], 'a'; [2 4 0], 'b'});

axis([0 4 0 4]);
h = text(1, 3, 'wide');
assert(abs(h.Extent(1) - 1) < 0.01 && abs(h.Extent(2) + h.Extent(4) / 2 - 3) < 0.03 && h.Extent(3) > 0);

h = animatedline('MaximumNumPoints', 3);
for k = 1:5
    addpoints(h, k, -k);
end
helper_same([h.XData; h.YData], [3:5; -3:-1:-5]);

% A function need not take arrays, and no line crosses a pole.
h = fplot(@(x) x^2, [0 2], 1e-3, 'k');
helper_same(h.YData, h.XData .^ 2, 1e-15);
h = fplot(@(x) 1 ./ (x - 0.3), [-1 1]);
assert(~any(h.YData(1:end-1) < 0 & h.YData(2:end) > 0) && max(abs(ylim)) < 100);
h = ezplot('x^2 + y^2 = 4');
assert(max(abs(hypot(h.XData, h.YData) - 2)) < 1e-3);

h = polarplot([0 pi], [1 2]);
assert(isgraphics(gca, 'polaraxes') && isequal(h.RData, [1 2]) && isequal(rlim, [0 2]));
plot(1:2);
assert(isgraphics(gca, 'axes') && isscalar(get(gcf, 'Children')));

helper_fails(@() plot(1:2, hours(1:2)), 'cannot put a duration on an axis');
helper_fails(@() histogram({1, 2}), 'numeric data, not a cell');
helper_fails(@() imagesc(table(1)), 'numeric data, not a table');
