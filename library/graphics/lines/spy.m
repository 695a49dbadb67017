function spy(varargin)
% spy(ax, S, spec, size)
% Marks the nonzeros of a matrix.
% Example:
%   spy(speye(5))
[ax, args] = sinter_target(varargin);
if isempty(args)
    error('MATLAB:minrhs', 'spy needs a matrix.');
end
[rows, columns] = size(args{1});
[i, j] = find(args{1});
options = args(2:end);
is_size = cellfun(@isnumeric, options);
sizes = [options{is_size}, max(3, min(14, round(700 / (max(rows, columns) + 1))))];
spec = sinter_line_spec([options{~is_size}]);
ax = sinter_prepare(ax, 'axes', 'Box', 'on');
sinter_series('line', ax, 'XData', j(:)', 'YData', i(:)', 'LineStyle', 'none', 'Marker', '.', ...
              'MarkerSize', sizes(1), spec{:});
set(ax, 'XLim', [0, columns + 1], 'YLim', [0, rows + 1], 'YDir', 'reverse', ...
    'PlotBoxAspectRatio', [columns + 1, rows + 1, 1]);
xlabel(ax, sprintf('nz = %d', numel(i)));
end
