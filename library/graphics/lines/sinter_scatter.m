function h = sinter_scatter(caller, args, dimensions, prepare)
% For scatter and its kin. `prepare` readies the axes.
[ax, args] = sinter_target(args);
code = find(strncmp(args, '#', 1), 1);
if code == dimensions + 2
    args{code} = sinter_color(args{code});
end
[data, pairs, is_filled] = sinter_plot_arguments(caller, args, dimensions + (0:2), {'filled'});
data(end + 1:dimensions + 2) = {[]};
series = sinter_series_data(caller, data(1:dimensions));
if isempty(series)
    series = data(1:dimensions);
end
pairs(strcmp(pairs, 'Color')) = {'CData'};
for at = find(strcmp(pairs(1:end-1), 'CData'))
    if ischar(pairs{at + 1})
        pairs{at + 1} = sinter_color(pairs{at + 1});
    end
end
if is_filled
    pairs = [{'MarkerFaceColor', 'flat', 'MarkerEdgeColor', 'none'}, pairs];
end
names = {'XData', 'YData', 'ZData'};
h = gobjects(1, size(series, 1));
looks = arrayfun(@(k) look_of(caller, data(end-1:end), k, series), 1:numel(h), 'UniformOutput', ...
                 false);
ax = prepare(ax);
for k = 1:numel(h)
    h(k) = sinter_series('scatter', ax, names(1:dimensions), series(k, :), looks{k}{:}, pairs{:});
end
end

function pairs = look_of(caller, given, k, series)
[sizes, colors] = given{:};
[series_count, count] = deal(size(series, 1), numel(series{1}));
if series_count > 1 && size(sizes, 2) == series_count
    sizes = sizes(:, k);
end
is_rgb = size(colors, 2) == 3 && (size(colors, 1) > 1 || all(colors >= 0 & colors <= 1));
if series_count > 1 && is_rgb && size(colors, 1) == series_count
    colors = colors(k, :);
elseif ~is_rgb
    colors = colors(:);
end
if ~any(numel(sizes) == [0 1 count]) || ~any(size(colors, 1) == [0 1 count])
    error('MATLAB:scatter:SizeMismatch', ...
          '%s needs one size and colour, or one for each point.', caller);
end
pairs = {'SizeData', reshape(sizes, 1, []); 'CData', colors};
pairs = reshape(pairs(~cellfun(@isempty, pairs(:, 2)), :)', 1, []);
end
