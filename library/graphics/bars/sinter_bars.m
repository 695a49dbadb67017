function bars = sinter_bars(caller, args, is_horizontal)
% For bar and barh.
[ax, args] = sinter_target(args);
names = {};
if ~isempty(args) && (isstring(args{1}) || iscellstr(args{1}))
    [names, args{1}] = deal(args{1}, 1:numel(args{1}));
end
[data, pairs, flags] = sinter_plot_arguments(caller, args, 1:3, {'stacked', 'grouped', 'hist'});
width = 0.8 + 0.2 * flags(3);
if numel(data) == 3 || (numel(data) == 2 && isscalar(data{2}) && ~isscalar(data{1}))
    [width, data] = deal(data{end}, data(1:end-1));
end
series = sinter_series_data(caller, sinter_with_x(data));
if any(strcmp(args, 'histc')) && ~isempty(series) && numel(series{1}) > 1
    series(:, 1) = {series{1} + diff(series{1}([1:end-1, end-1; 2:end, end])) / 2};
end
pairs(strcmp(pairs, 'Color')) = {'FaceColor'};
layouts = {'grouped', 'stacked'};
is_fresh = ~isgraphics(ax, 'axes') || ~ishold(ax);
ax = sinter_prepare(ax, 'axes', 'Box', 'on');
bars = sinter_add_series('bar', ax, {'XData', 'YData'}, series, ...
    [{'BarWidth', width, 'BarLayout', layouts{1 + flags(1)}, 'Horizontal', is_horizontal}, pairs])';
sinter_join_peers(bars);
if ~isempty(bars)
    place_ticks(ax, char('X' + is_horizontal), unique(double(series{1})), names, is_fresh);
    sinter_store(bars, {'CData'}, usual_colors(bars));
end
end

function place_ticks(ax, letter, places, names, is_fresh)
if ~isempty(names)
    set(ax, [letter, 'Tick'], places, [letter, 'TickLabel'], names);
elseif is_fresh && numel(places) <= 15 && all(places == fix(places))
    set(ax, [letter, 'Tick'], places);
end
end

function colors = usual_colors(bars)
% A row for each bar, so that `b.CData(2, :) = color` works.
colors = get(bars(:), {'CData'});
order = get(ancestor(bars(1), 'axes'), 'ColorOrder');
for k = find(cellfun(@isempty, colors))'
    row = mod(bars(k).SeriesIndex - 1, size(order, 1)) + 1;
    colors{k} = repmat(order(row, :), numel(bars(k).YData), 1);
end
end
