function varargout = line(varargin)
% lines = line(ax, X, Y, Z, Name, value, ...)
% Adds lines to axes without clearing them.
% Example:
%   line([0 1], [1 0], 'Color', 'k', 'LineStyle', ':')
[ax, args] = sinter_target(varargin);
[data, pairs] = sinter_plot_arguments('line', args, [0 2 3]);
if isempty(data)
    data = {[0 1], [0 1]};
end
names = {'XData', 'YData', 'ZData'};
series = sinter_series_data('line', data);
if isempty(series)
    series = data;
end
lines = gobjects(size(series, 1), 1);
for k = 1:numel(lines)
    lines(k) = sinter_graphic('line', ax, 'SeriesIndex', k, 'Side', sinter_side(ax), ...
                              names(1:numel(data)), series(k, :), pairs{:});
end
varargout(1:nargout) = {lines};
end
