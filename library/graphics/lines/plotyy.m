function varargout = plotyy(x1, y1, x2, y2, draw_left, draw_right)
% [ax, left, right] = plotyy(x1, y1, x2, y2, draw_left, draw_right)
% The older form of yyaxis: two axes in one place, drawn with plot or with the given functions.
% Example:
%   plotyy(1:3, [1 3 2], 1:3, [300 100 200]); clf
arguments
    x1
    y1
    x2
    y2
    draw_left = @plot
    draw_right = draw_left
end
left = feval(draw_left, x1, y1);
ax = gca;
colors = get(ax, 'ColorOrder');
place = {'Cell', get(ax, 'Cell')};
if isempty(place{2})
    place = {'Position', get(ax, 'Position')};
end
set(ax, place{:}, 'YColor', colors(1, :), 'Box', 'off');
ax(2) = axes(ancestor(ax, 'figure'), place{:});
right = feval(draw_right, x2, y2);
set(right, {'SeriesIndex'}, num2cell(numel(left) + (1:numel(right))'));
set(ax(2), 'Color', 'none', 'Box', 'off', 'XTick', [], 'XAxisLocation', 'top', 'YAxisLocation', ...
    'right', ...
    'YColor', colors(mod(numel(left), end) + 1, :));
linkaxes(ax, 'x');
axes(ax(1));
varargout = {ax, left, right};
varargout = varargout(1:nargout);
end
