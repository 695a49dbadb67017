% Dot access, arrays of handles, and handles as numbers.
h = plot(magic(3));
assert(isequal(size(h), [3 1]) && isa(h, 'matlab.graphics.chart.primitive.Line') && isa(h, 'handle'));
h(2).Color(1) = 0.5;
helper_same(h(2).Color, [0.5 0.325 0.098]);
[h.LineWidth] = deal(1, 2, 3);
helper_same([h.LineWidth], [1 2 3]);
helper_fails(@() subsasgn(h, substruct('.', 'LineWidth'), 2), 'Use set');

ax = gca;
assert(h(1).Parent == ax && ax.Parent == gcf && gcf == 1 && ax.Parent.Parent == groot);
assert(isequal(ax.Children, flipud(h)));
assert(isequal({ax.Children.Type}, {'line', 'line', 'line'}));
ax.XAxis.Label.String = 'time';
helper_same(get(get(ax, 'XLabel'), 'String'), 'time');
ax.XLim(2) = 5;
helper_same(ax.XLim, [1 5]);

% A handle in a container still refers to the one object.
holder.lines = {h(3)};
holder.lines{1}.Marker = 's';
helper_same(h(3).Marker, 'square');

% Older code keeps handles in numeric arrays.
numbers = zeros(1, 2);
numbers(1) = h(1);
numbers(2) = h(3);
set(numbers, 'Tag', 'chosen');
assert(isequal(findobj(ax, 'Tag', 'chosen'), h([3 1])));
delete(numbers(1));
helper_same(isvalid(h), [false; true; true]);
helper_same(ishandle([numbers, 0, 1, 2, 0.5]), logical([0 1 1 1 0 0]));
helper_fails(@() h(1).Color, 'MATLAB:class:InvalidHandle');

grown = gobjects(0);
grown(3) = ax;
helper_same(isgraphics(grown), [false false true]);
grown(1:2) = [];
assert(isequal(grown, ax));

uistack(h(2), 'top');
assert(isequal(ax.Children, h(2:3)));
group = hggroup;
set(h(2), 'Parent', group);
assert(ancestor(h(2), 'axes') == ax && isequal(group.Children, h(2)));
helper_fails(@() set(group, 'Parent', group), 'cannot hold itself');
delete(group);
assert(~isvalid(h(2)));

% A figure's number comes back, but its handle does not.
first = gcf;
close(1);
assert(figure == 1 && ~isvalid(first) && ~isvalid(ax));
figure(7);
helper_same(get(gcf, 'Number'), 7);
close
assert(gcf == 1);
close all
assert(isempty(get(groot, 'Children')));
helper_fails(@() close(3), 'figures that are open');
