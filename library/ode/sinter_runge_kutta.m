function method = sinter_runge_kutta(problem, pair)
% method = sinter_runge_kutta(problem, pair)
% The method that sinter_ode takes, for an explicit pair whose last stage is the next step's first.
% [z, slopes] = pair.attempt(f, t, h, y, slope) gives the end of a step and its stages, as columns.
% Steps are chosen as Shampine and Reichelt (1997) describe. For library functions.
[measure, tolerance] = deal(problem.measure, problem.RelTol);
[attempt, estimator, dense] = deal(pair.attempt, pair.error, pair.dense);
[final, longest, positive] = deal(problem.times(end), problem.MaxStep, problem.NonNegative);
exponent = 1 / pair.order;
[f, slope] = sinter_explicit_slope(problem);
rate = measure(slope, problem.y0, 0) / (0.8 * tolerance ^ exponent);
step = sinter_first_step(problem, rate);
[calls, failures] = deal(1, 0);
method = struct('y0', problem.y0, 'advance', @advance, 'statistics', @statistics);

    function [next, z, curve] = advance(t, y)
        has_failed = false;
        while true
            [next, step, is_least] = sinter_next_time(t, step, final, longest);
            h = next - t;
            [z, slopes] = attempt(f, t, h, y, slope);
            calls = calls + numel(estimator) - 1;
            excess = sinter_step_excess(problem, slopes * (h * estimator), y, z);
            if excess <= 1
                break
            end
            failures = failures + 1;
            if is_least
                [next, curve] = deal([]);
                return
            elseif has_failed
                step = step / 2;
            else
                step = step * max(pair.least_shrink, 0.8 * excess ^ -exponent);
            end
            has_failed = true;
        end
        if ~has_failed
            step = step / max(1.25 * excess ^ exponent, 0.2);
        end
        curve = slopes * (h * dense);
        slope = slopes(:, end);
        if ~isempty(positive) && any(z(positive) < 0)
            z(positive) = max(z(positive), 0);
            slope = f(next, z);
            calls = calls + 1;
        end
    end

    function counts = statistics()
        counts = struct('nfailed', failures, 'nfevals', calls);
    end
end
