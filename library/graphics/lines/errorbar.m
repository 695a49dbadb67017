function varargout = errorbar(varargin)
% h = errorbar(ax, X, Y, error, direction, spec, Name, value, ...)
% h = errorbar(X, Y, below, above, left, right)
% Draws a line with error bars, which are 'vertical', 'horizontal' or 'both'.
% Example:
%   errorbar(1:3, [2 4 3], [0.2 0.5 0.3], 'o-')
[ax, args] = sinter_target(varargin);
[data, pairs, flags] = sinter_plot_arguments('errorbar', args, [2 3 4 6], ...
                                             {'horizontal', 'both', 'vertical'});
if numel(data) == 2
    data = [sinter_with_x(data(1)), data(2)];
end
errors = data([3, min(end, 4)]);
if numel(data) == 6
    errors = data(3:6);
elseif any(flags(1:2))
    errors = [errors, errors];
end
names = {'YNegativeDelta', 'YPositiveDelta', 'XNegativeDelta', 'XPositiveDelta'};
is_given = ~cellfun(@isempty, errors);
is_given(1:2) = is_given(1:2) & ~flags(1);
errors = cellfun(@(E) E + zeros(size(data{2}) .^ isscalar(E)), errors(is_given), ...
                 'UniformOutput', false);
series = sinter_series_data('errorbar', [data(1:2), errors]);
ax = sinter_prepare(ax, 'axes', 'Box', 'on');
h = sinter_add_series('errorbar', ax, [{'XData', 'YData'}, names(is_given)], series, pairs);
varargout(1:nargout) = {h};
end
