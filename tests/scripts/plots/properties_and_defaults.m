% Names and values of properties, their modes, and defaults.
h = plot(1:3, 'linew', 2, 'MARKERSIZE', 9, 'col', '#F80', 'lines', ':');
helper_same(get(h, {'LineWidth', 'MarkerSize', 'Color', 'LineStyle'}), {2, 9, [1 8/15 0], ':'});
set(h, struct('Visible', false, 'UserData', {{1, 'a'}}));
helper_same({h.Visible, h.UserData}, {'off', {1, 'a'}});
helper_fails(@() set(h, 'Line', 1), 'begins several');
helper_fails(@() set(h, 'Colour', 'r'), 'MATLAB:hg:InvalidProperty');
helper_fails(@() set(h, 'Color', [2 0 0]), '''Color'' must be a colour');
helper_fails(@() set(h, 'Marker', 'q'), '''diamond''');
helper_fails(@() set(h, 'YData', [1i 2]), 'real numeric');
helper_fails(@() set(h, 'Type', 'text'), 'read-only');
helper_fails(@() set(gca, 'XLim', [2 1]), 'increasing');
helper_fails(@() set(h, 'LineWidth', 1, 'Color'), 'pairs');
helper_same(h.Color, [1 8/15 0]);

% What would change the meaning of the data is refused, and what is cosmetic warns once.
helper_fails(@() surf(magic(3), 'FaceAlpha', 'interp'), '''FaceAlpha'' must be');
helper_fails(@() scatter(1:3, 1:3, 'XJitter', 'rand'), 'XJitter');
h = plot(1:3);
assert(contains(evalc('h.LineJoin = ''miter'';'), '''LineJoin'' is not supported'));
assert(isempty(evalc('set(h, ''LineJoin'', ''chamfer''); set(gcf, ''MenuBar'', ''none'');')));
helper_same(h.LineJoin, 'chamfer');

% XData follows YData until it is set.
h.YData = 1:5;
helper_same({h.XData, h.XDataMode}, {1:5, 'auto'});
set(gca, 'YLimMode', 'manual');
h.YData = 1:50;
helper_same(axis, [0 50 1 5]);

set(groot, 'DefaultLineLineWidth', 3, 'defaultaxesfontsize', 20);
figure('DefaultLineLineWidth', 4);
helper_same([get(plot(1:2), 'LineWidth'), get(title('a'), 'FontSize')], [4 22], 1e-15);
figure;
helper_same(get(plot(1:2), 'LineWidth'), 3);
set(groot, 'DefaultLineLineWidth', 'remove');
helper_same([get(0, 'DefaultLineLineWidth'), get(0, 'FactoryAxesFontSize')], [0.5 10]);
helper_fails(@() set(0, 'DefaultLineColor', 'beige'), '''Color'' must be');

f = figure('Units', 'inches', 'Position', [0 0 4 3]);
f.Units = 'pixels';
helper_same(f.Position, [0 0 384 288]);
ax = axes('Units', 'pixels', 'Position', [96 72 192 144]);
ax.Units = 'normalized';
helper_same(ax.Position, [0.25 0.25 0.5 0.5]);

setappdata(f, 'count', 2);
assert(getappdata(f, 'count') == 2 && ~isappdata(f, 'other'));

% Classes' own `display` methods ask the root how to space their lines.
format compact
helper_same(get(0, 'FormatSpacing'), 'compact');
format loose
helper_same(get(0, 'FormatSpacing'), 'loose');
