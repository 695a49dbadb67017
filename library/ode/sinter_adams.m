function method = sinter_adams(problem)
% method = sinter_adams(problem)
% The method that sinter_ode takes, by Adams-Bashforth-Moulton formulas. The polynomial through the
% latest slopes is kept in Newton's form, in units of the last step. For library functions.
most = 12;
[f, slope] = sinter_explicit_slope(problem);
[measure, tolerance, positive] = deal(problem.measure, problem.RelTol, problem.NonNegative);
step = sinter_first_step(problem, measure(slope, problem.y0, 0) / (0.25 * sqrt(tolerance)));
[times, differences, unit] = deal(problem.times(1), slope, 1);
[order, calls, failures] = deal(1, 1, 0);
method = struct('y0', problem.y0, 'advance', @advance, 'statistics', @statistics);

    function [next, z, curve] = advance(t, y)
        while true
            [next, step, is_least] = sinter_next_time(t, step, problem.times(end), problem.MaxStep);
            h = next - t;
            differences = differences .* (h / unit) .^ (0:numel(times) - 1);
            unit = h;
            [integrals, ends, defects] = newton_basis((times - t) / h, most + 2);
            curve = h * differences(:, 1:order) * integrals(1:order, :);
            trial = extended(differences, f(next, y + sum(curve, 2)), ends);
            calls = calls + 1;
            curve = curve + h * trial(:, order + 1) * integrals(order + 1, :);
            z = y + sum(curve, 2);
            excess_at = @(k) step * measure(trial(:, k + 1) * defects(k), y, z) / tolerance;
            excess = sinter_step_excess(problem, h * defects(order) * trial(:, order + 1), y, z);
            if excess <= 1
                break
            end
            failures = failures + 1;
            if is_least
                [next, curve] = deal([]);
                return
            end
            order = order - (order > 1 && excess_at(order - 1) <= 2 * excess);
            step = step / 2;
        end
        orders = max(order - 1, 1):min([order + 1, numel(times), most]);
        [growth, best] = max((4 * arrayfun(excess_at, orders) + eps) .^ (-1 ./ (orders + 1)));
        [order, step] = deal(orders(best), step * min(max(growth, 0.5), 2));
        z(positive) = max(z(positive), 0);
        differences = extended(differences, f(next, z), ends);
        calls = calls + 1;
        kept = min(numel(times) + 1, most + 1);
        [times, differences] = deal([next, times(1:kept - 1)], differences(:, 1:kept));
    end

    function counts = statistics()
        counts = struct('nfailed', failures, 'nfevals', calls);
    end
end

function [integrals, ends, defects] = newton_basis(nodes, width)
% For each product p of leading factors s - node: its integral from 0, as coefficients of s, s^2,
% ...; p(1); and the integral of (s - 1) * p over the step, by which two orders differ.
products = eye(numel(nodes) + 1, width);
for k = 1:numel(nodes)
    products(k + 1, :) = [0, products(k, 1:end - 1)] - nodes(k) * products(k, :);
end
integrals = products ./ (1:width);
ends = sum(products, 2)';
defects = integrals * (-1 ./ (2:width + 1))';
end

function differences = extended(differences, slope, ends)
% The divided differences once the slope at the end of the step comes first.
differences = [slope, slope - cumsum(differences .* ends(1:end - 1), 2)] ./ ends;
end
