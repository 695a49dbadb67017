% Subplots, tiles, legends and colour bars.
for k = 1:6
    ax(k) = subplot(2, 3, k);
    plot(1:2, [1 2] * 10^k);
    xlabel('x'), ylabel({'two', 'lines'}), title('A title');
end
colorbar(ax(2));
legend(ax(4), 'a', 'Location', 'southoutside');
check_apart(ax);
boxes = cell2mat(get(ax, 'Position'));
helper_same(boxes(:, 3:4), repmat(boxes(1, 3:4), 6, 1), 1e-9);
assert(subplot(232) == ax(2));
subplot(2, 3, 4:5);
helper_same(isvalid(ax), logical([1 1 1 0 0 1]));
helper_fails(@() subplot(2, 2, 5), 'within that grid');

t = tiledlayout(2, 2);
tiles = [nexttile, nexttile([2 1]), nexttile];
helper_same(arrayfun(@(tile) tile.Layout.Tile, tiles), 1:3);
helper_fails(@nexttile, 'no room');
assert(nexttile(2) == tiles(2) && isequal(get(gcf, 'Children'), t));
check_apart(tiles);
helper_same(colormap(tiles(1)), parula(256));

annotation('textbox', [0 0 1 1], 'String', 'note');
clf
assert(isempty(findall(gcf, 'String', 'note')));
h = plot(magic(3));
key = legend('first', '', 'third', 'Location', 'nw');
helper_same({key.String, key.Location}, {{'first', 'third'}, 'northwest'});
hold on
plot(1:3, 'DisplayName', 'later');
plot(1:3, 'HandleVisibility', 'off');
extra = plot(1:3);
helper_same(key.String, {'first', 'third', 'later', 'data1'});
extra.Annotation.LegendInformation.IconDisplayStyle = 'off';
delete(h(1));
helper_same(key.String, {'third', 'later'});
legend(h([3 2]), {'Position', 'Velocity'});
helper_same({h(2:3).DisplayName}, {'Velocity', 'Position'});
legend('Location', 'south', 'p', 'q');
helper_same({key.String, key.Location}, {{'p', 'q'}, 'south'});
legend({'x', 'y', 'z'}, 'Location', 'north');
helper_same({key.String, key.Location}, {{'x', 'y', 'z'}, 'north'});
legend(['10'; '20'; '30']);
helper_same(key.String, {'10', '20', '30'});
assert(findobj(gcf, 'Type', 'legend') == key);
hold off
plot(1:3);
assert(~isvalid(key));
assert(contains(evalc('legend(''a'', ''b'');'), 'extra legend entries'));

imagesc([0 50]);
scale = colorbar;
helper_same({scale.Limits, scale.Ticks}, {[0 50], 0:5:50});
assert(scale.Position(1) > sum(get(gca, 'Position') .* [1 0 1 0]));
copy = copyobj(gca, figure);
helper_same(copy.Colorbar.Limits, [0 50]);

function check_apart(handles)
% With all their labels, they lie on the page and do not overlap.
boxes = cell2mat(get(handles, 'OuterPosition'));
[starts, ends] = deal(boxes(:, 1:2), boxes(:, 1:2) + boxes(:, 3:4));
assert(all(starts >= 0 & ends <= 1, 'all'));
for k = 1:numel(handles)
    assert(nnz(all(starts < ends(k, :) & ends > starts(k, :), 2)) == 1);
end
end

% A number at the end is the old way to name a corner.
clf
plot(magic(2));
helper_same(get(legend('a', 'b', 2), 'Location'), 'northwest');
