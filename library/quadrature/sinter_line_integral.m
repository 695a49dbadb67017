function [q, bound, count] = sinter_line_integral(f, a, b, goal)
% [q, bound, count] = sinter_line_integral(f, a, b, goal)
% The integral of f from a to b, under the AbsTol, RelTol, Waypoints, ArrayValued and
% MaxIntervalCount of `goal`, where empty means the default. For library functions.
if ~isscalar(a) || ~isscalar(b) || ~isfloat(a) || ~isfloat(b)
    error('MATLAB:integral:invalidEndpoint', 'The limits must be double or single scalars.');
end
waypoints = reshape(sinter_setting(goal, 'Waypoints', []), [], 1);
if isreal([a; b; waypoints])
    waypoints = unique(waypoints(waypoints > min(a, b) & waypoints < max(a, b)));
    if a > b
        waypoints = flip(waypoints);
    end
end
path = [a; waypoints(:); b];
most = sinter_setting(goal, 'MaxIntervalCount', 16384);
settings = sinter_accuracy_goal(goal.AbsTol, goal.RelTol, 10, most);
shape = [1, 1];
settings.is_array = sinter_setting(goal, 'ArrayValued', false);
if settings.is_array
    integrand = @weighted_sums;
else
    integrand = @(x, ~) reshape(sinter_integrand(f, {x(:).'}), size(x));
end
[q, bound, count] = sinter_quadrature(integrand, path(1:end-1), path(2:end), settings);
q = reshape(q, shape);

    function [first, second] = weighted_sums(x, first_weights, second_weights)
        each = arrayfun(f, x, 'UniformOutput', false);
        shape = size(each{1});
        values = reshape(cat(numel(shape) + 1, each{:}), [], numel(x));
        if ~isfloat(values)
            values = double(values);
        end
        first = values * first_weights;
        second = values * second_weights;
    end
end
