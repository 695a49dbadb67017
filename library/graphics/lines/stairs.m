function varargout = stairs(varargin)
% h = stairs(ax, X, Y, spec, Name, value, ...)
% [x, y] = stairs(X, Y)
% Draws a line that holds each value until the next, or gives its corners.
% Example:
%   stairs([1 3 2 4])
[ax, args] = sinter_target(varargin, @() []);
[data, pairs] = sinter_plot_arguments('stairs', args, 1:2);
series = sinter_series_data('stairs', sinter_with_x(data));
if nargout == 2
    [x, y] = deal(repelem(cell2mat(series(:, 1))', 2, 1), repelem(cell2mat(series(:, 2))', 2, 1));
    varargout = {x(2:end, :), y(1:end-1, :)};
    return
end
ax = sinter_prepare(sinter_target({ax}), 'axes', 'Box', 'on');
h = sinter_add_series('stair', ax, {'XData', 'YData'}, series, pairs);
varargout(1:nargout) = {h};
end
