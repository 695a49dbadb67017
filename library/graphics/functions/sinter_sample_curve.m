function [t, points, reach] = sinter_sample_curve(functions, interval)
% Samples more densely where the curve bends. `points` has a row for each function, and `reach` the
% least and greatest of each that are not near a pole.
% The first places are a little uneven, so that they do not fall in step with an oscillation.
t = linspace(0, 1, 301);
t = interval(1) + diff(interval) * (t + 1e-3 * sin(1000 * t) .* (t > 0 & t < 1));
points = evaluate(functions, t);
reach = usual_reach(points);
tolerance = 2e-4 * diff(reach, 1, 2);
is_rough = true(1, numel(t) - 1);
for pass = 1:10
    at = find(is_rough);
    if isempty(at) || numel(t) > 20000
        break
    end
    middles = (t(at) + t(at + 1)) / 2;
    found = evaluate(functions, middles);
    chords = (points(:, at) + points(:, at + 1)) / 2;
    is_edge = isnan(points(:, at)) ~= isnan(points(:, at + 1));
    is_off = [false(size(t)), any(abs(found - chords) > tolerance | is_edge, 1)];
    [t, order] = sort([t, middles]);
    points = [points, found];
    points = points(:, order);
    is_rough = is_off(order(1:end-1)) | is_off(order(2:end));
end
% No line crosses a pole.
is_beyond = sign(points - min(max(points, reach(:, 1)), reach(:, 2)));
points(:, [any(is_beyond(:, 1:end-1) .* is_beyond(:, 2:end) < 0, 1) & is_rough, false]) = NaN;
end

function points = evaluate(functions, t)
points = cell2mat(cellfun(@(f) sinter_evaluate_on(f, t), functions(:), 'UniformOutput', false));
end

function reach = usual_reach(points)
reach = zeros(size(points, 1), 2);
for k = 1:size(points, 1)
    values = sort(points(k, isfinite(points(k, :))));
    if ~isempty(values)
        reach(k, :) = values(ceil([0.04 0.96] * numel(values)));
    end
end
end
