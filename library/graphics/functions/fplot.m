function varargout = fplot(varargin)
% h = fplot(ax, f, [a b], spec, Name, value, ...)
% h = fplot(x, y, [a b])
% Draws a function, or the curve of two, from -5 to 5 or over an interval.
% Example:
%   fplot(@(x) sin(x) ./ x, [-10 10])
[ax, functions, interval, pairs] = sinter_function_arguments('fplot', varargin, [-5 5]);
is_held = ishold(ax);
if is_held && isscalar(functions) && ~any(cellfun(@isnumeric, varargin(1:min(end, 3)))) && ~isempty(get(ax, 'Children'))
    interval = xlim(ax);
end
[t, points, reach] = sinter_sample_curve(functions, interval);
points = [t; points];
if nargout == 2
    varargout = {points(end - 1, :)', points(end, :)'};
    return
end
h = plot(ax, points(end - 1, :), points(end, :), pairs{:});
ax = get(h, 'Parent');
if ~is_held && isscalar(functions)
    set(ax, 'XLimitMethod', 'tight');
    keep_clear_of_poles(ax, t, points(end, :), reach);
end
varargout(1:nargout) = {h};
end

function keep_clear_of_poles(ax, t, y, reach)
% A pole dwarfs even the values that lie a thousandth of the interval away from it.
[peak, at] = max(abs(y .* isfinite(y)));
is_near = abs(t - t(at)) < (t(end) - t(1)) / 1000;
if peak > 50 * max(abs(y(~is_near))) && diff(reach) > 0
    ylim(ax, reach + diff(reach) * [-0.25 0.25]);
end
end
