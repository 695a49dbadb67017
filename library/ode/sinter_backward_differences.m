function method = sinter_backward_differences(problem)
% method = sinter_backward_differences(problem)
% The method that sinter_ode takes, for the numerical differentiation formulas of Shampine and
% Reichelt (1997). Column j of `differences` is the j-th backward difference of the solution at
% the present spacing. For library functions.
[f, mass, measure, tolerance] = deal(problem.f, problem.Mass, problem.measure, problem.RelTol);
[final, longest, positive] = deal(problem.times(end), problem.MaxStep, problem.NonNegative);
highest = min(sinter_setting(problem, 'MaxOrder', 5), 5);
kappa = [-0.185, -1/9, -0.0823, -0.0415, 0] * ~strcmpi(problem.BDF, 'on');
harmonic = cumsum(1 ./ (1:5));
leading = (1 - kappa) .* harmonic;
error_constants = kappa .* harmonic + 1 ./ (2:6);
powers = newton_basis();
jacobian = sinter_ode_jacobian(problem);
is_constant = strcmpi(problem.JConstant, 'on') || ...
              (isnumeric(problem.Jacobian) && ~isempty(problem.Jacobian));
counts = struct('nfailed', 0, 'nfevals', 1, 'npds', 0, 'ndecomps', 0, 'nsolves', 0);

[y0, slope] = deal(problem.y0, problem.slope);
if ~isempty(mass)
    [y0, slope] = sinter_consistent_start(problem, mass_at(problem.times(1), y0), jacobian);
end
[J, is_fresh, solve, rate] = deal([]);
refresh_jacobian(problem.times(1), y0);
bend = measure(J * slope, y0, 0) * isempty(mass);
pace = max(measure(slope, y0, 0), sqrt(bend / 2));
step = sinter_first_step(problem, 1.25 * pace / sqrt(tolerance));
spacing = 1;
differences = [sign(final - problem.times(1)) * slope, zeros(numel(y0), 6)];
[order, steady_steps] = deal(1, 0);
method = struct('y0', y0, 'advance', @advance, 'statistics', @statistics);

    function [next, z, curve] = advance(t, y)
        held = resting(t, y);
        has_failed = false;
        while true
            [next, step, is_least] = sinter_next_time(t, step, final, longest);
            if step ~= spacing
                used = 1:order;
                differences(:, used) = differences(:, used) * respacing(order, step / spacing);
                [spacing, steady_steps, solve] = deal(step, 0, []);
            end
            [z, correction] = correct(t, next, y, held);
            if isempty(z) && ~is_fresh
                refresh_jacobian(t, y);
                continue
            end
            excess = NaN;
            if ~isempty(z)
                excess = sinter_step_excess(problem, correction * error_constants(order), y, z);
            end
            if excess <= 1
                break
            end
            counts.nfailed = counts.nfailed + 1;
            if is_least
                [next, curve] = deal([]);
                return
            elseif isnan(excess)
                step = 0.3 * step;
            elseif has_failed
                step = step / 2;
            else
                shorten(excess, differences(:, order) + correction, y, z);
            end
            has_failed = true;
        end
        differences(:, order + 2) = correction - differences(:, order + 1);
        differences(:, order + 1) = correction;
        differences(:, order + 1:-1:1) = cumsum(differences(:, order + 1:-1:1), 2);
        curve = differences(:, 1:order) * powers(1:order, :);
        if ~isempty(positive)
            clipped = positive(z(positive) < 0);
            z(clipped) = 0;
            differences(clipped, :) = 0;
        end
        is_fresh = is_constant;
        steady_steps = steady_steps + 1;
        if steady_steps >= order + 2
            lengthen(y, z);
        end
    end

    function held = resting(t, y)
        % The NonNegative components that are at 0 and pushed below it. They are chosen once for
        % a step, as Newton's method would not converge across a jump in the slope.
        held = positive(y(positive) == 0);
        if ~isempty(held)
            pushes = f(t, y);
            counts.nfevals = counts.nfevals + 1;
            held = held(pushes(held) < 0);
        end
    end

    function [z, correction] = correct(t, next, y, held)
        % A simplified Newton iteration. z is empty if it would not converge in four rounds.
        factor = sign(next - t) * spacing / leading(order);
        if isempty(solve)
            factorise(mass_at(t, y), factor);
        end
        history = differences(:, 1:order) * (harmonic(1:order)' / leading(order));
        z = y + sum(differences(:, 1:order), 2);
        correction = 0;
        for pass = 1:4
            inertia = history + correction;
            if ~isempty(mass)
                inertia = mass_at(next, z) * inertia;
            end
            rates = f(next, z);
            pinned = held(rates(held) < 0);
            rates(pinned) = 0;
            change = solve(factor * rates - inertia);
            change(pinned) = -z(pinned);
            counts.nfevals = counts.nfevals + 1;
            counts.nsolves = counts.nsolves + 1;
            distance = measure(change, y, z);
            correction = correction + change;
            z = z + change;
            if distance <= 100 * eps(class(z))
                return
            elseif pass == 1
                if distance * rate / (1 - rate) <= 0.05 * tolerance
                    return
                end
            elseif distance <= 0.9 * earlier_distance
                rate = max(0.9 * rate, distance / earlier_distance);
                remaining = distance * rate / (1 - rate);
                if remaining <= 0.5 * tolerance
                    return
                elseif remaining * rate ^ (4 - pass) > 0.5 * tolerance
                    break
                end
            else
                break
            end
            earlier_distance = distance;
        end
        z = [];
    end

    function shorten(excess, lower_difference, y, z)
        growth = max(0.1, excess ^ (-1 / (order + 1)) / 1.2);
        if order > 1
            lower_growth = max(0.1, growth_at(order - 1, lower_difference, y, z) / 1.3);
            if lower_growth > growth
                [growth, order] = deal(min(lower_growth, 0.99), order - 1);
            end
        end
        step = step * growth;
    end

    function lengthen(y, z)
        % The margins favour the present order, and then the lower one.
        margins = [1.3, 1.2, 1.4];
        [best, chosen] = deal(1, order);
        for k = max(order - 1, 1):min(order + 1, highest)
            growth = min(growth_at(k, differences(:, k + 1), y, z) / margins(k - order + 2), 10);
            if growth > best || (growth == best && k == order)
                [best, chosen] = deal(growth, k);
            end
        end
        if chosen ~= order
            [order, steady_steps, solve] = deal(chosen, 0, []);
        end
        step = step * best;
    end

    function growth = growth_at(k, difference, y, z)
        growth = (measure(difference, y, z) * error_constants(k) / tolerance) ^ (-1 / (k + 1));
    end

    function refresh_jacobian(t, y)
        [J, calls] = jacobian(t, y);
        [is_fresh, solve] = deal(true, []);
        counts.nfevals = counts.nfevals + calls;
        counts.npds = counts.npds + 1;
    end

    function factorise(M, factor)
        if isempty(M) && issparse(J)
            M = speye(size(J));
        elseif isempty(M)
            M = eye(size(J));
        end
        [solve, rate] = deal(sinter_factorised(M - factor * J), NaN);
        counts.ndecomps = counts.ndecomps + 1;
    end

    function M = mass_at(t, y)
        M = mass;
        if ~isnumeric(mass)
            M = mass(t, y);
        end
    end

    function result = statistics()
        result = counts;
    end
end

function change = respacing(order, ratio)
% Turns backward differences into those at `ratio` times the spacing.
k = 1:order;
change = cumprod((k' - 1 - k * ratio) ./ k', 1) * cumprod((k' - 1 - k) ./ k', 1);
end

function powers = newton_basis()
% Row j is what the j-th difference adds to each power, from the first, of the step's fraction.
powers = zeros(5);
product = 1;
for j = 1:5
    product = ([0, product] + (j - 2) * [product, 0]) / j;
    powers(j, 1:j) = product(2:end);
end
end
