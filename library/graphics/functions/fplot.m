function varargout = fplot(varargin)
% h = fplot(ax, f, [a b], spec, Name, value, ...)
% h = fplot(x, y, [a b])
% Draws a function, or the curve of two, from -5 to 5 or over an interval.
% Example:
%   fplot(@(x) sin(x) ./ x, [-10 10])
[ax, functions, interval, pairs] = sinter_function_arguments('fplot', varargin, [-5 5]);
is_held = ishold(ax);
if is_held && isscalar(functions) && ~any(cellfun(@isnumeric, varargin(1:min(end, 3)))) && ...
        ~isempty(get(ax, 'Children'))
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
    keep_clear_of_poles(ax, points(end, :), reach);
end
varargout(1:nargout) = {h};
end

function keep_clear_of_poles(ax, y, reach)
% At a pole, even the closest samples differ greatly.
y(isinf(y)) = NaN;
[peak, at] = max(abs(y));
near = abs(y(max(at - 2, 1):min(at + 2, end)));
if peak > 20 * max(abs(reach)) && peak > 1.3 * min(near) && diff(reach) > 0
    ylim(ax, reach + diff(reach) * [-0.1 0.1]);
end
end
