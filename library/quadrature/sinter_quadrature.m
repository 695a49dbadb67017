function [totals, bounds, count] = sinter_quadrature(f, from, to, goal)
% [totals, bounds, count] = sinter_quadrature(f, from, to, goal)
% Adaptive Gauss-Kronrod integration, of all open intervals at once. Each column of the limits
% lists the stretches of one integral. f(x, owners) takes a column of points for each interval and
% a row of the integrals that they belong to, and returns the size of x. `goal` has AbsTol, RelTol,
% the `parts` to start with, and the `most` intervals that an integral may have open. The results
% have a column for each integral. If goal.is_array, there is one integral with a row for each
% component, and f(x, u, v) gives two weighted sums over a column of points. For library functions.
[stretches, integrals] = size(from);
parts = ceil(goal.parts / stretches);
width = 1 / parts;
starts = repmat((0:parts - 1) * width, 1, numel(from));
stretch = floor((0:numel(starts) - 1) / parts) + 1;
[from, to] = deal(reshape(from, 1, []), reshape(to, 1, []));
[settled, settled_bounds, count] = deal(0);
while true
    owners = ceil(stretch / stretches);
    [areas, errors] = apply_rule(f, from(stretch), to(stretch), owners, starts, width, goal);
    is_finite = all(isfinite(areas), 'all');
    if is_finite || count == 0
        totals = settled + by_owner(areas, owners, integrals);
        bounds = settled_bounds + by_owner(errors, owners, integrals);
    end
    count = count + 15 * numel(starts);
    allowed = max(goal.AbsTol, max(goal.RelTol, 100 * eps(class(totals))) * abs(totals));
    is_met = all(bounds <= allowed, 1);
    share = max(width / stretches, 1 / goal.most) / 4;
    done = is_met(owners);
    if ~all(is_met)
        done = done | all(errors <= share * allowed(:, owners), 1);
    end
    if ~is_finite
        warning('MATLAB:integral:NonFiniteValue', 'The integrand is Inf or NaN at some point.');
        return
    elseif all(done)
        return
    elseif 2 * nnz(~done) > goal.most * integrals || width < 2^-400
        warning('MATLAB:integral:MaxIntervalCountReached', ...
                'The integral did not converge, and may not exist. Its error is about %.1e.', ...
                max(bounds(:)));
        return
    end
    settled = settled + by_owner(areas .* done, owners, integrals);
    settled_bounds = settled_bounds + by_owner(errors .* done, owners, integrals);
    width = width / 2;
    starts = [starts(~done), starts(~done) + width];
    stretch = [stretch(~done), stretch(~done)];
end
end

function sums = by_owner(values, owners, integrals)
if integrals == 1
    sums = sum(values, 2);
else
    sums = accumarray(owners', real(values).', [1, integrals]);
    if ~isreal(values)
        sums = sums + 1i * accumarray(owners', imag(values).', [1, integrals]);
    end
end
end

function [areas, errors] = apply_rule(f, from, to, owners, starts, width, goal)
% Kronrod's 15 points on [-1, 1], from the edge to the middle: each with its weight, and with its
% weight among Gauss's 7.
half = [0.991455371120812639, 0.022935322010529225, 0
        0.949107912342758525, 0.063092092629978553, 0.129484966168869693
        0.864864423359769073, 0.104790010322250184, 0
        0.741531185599394440, 0.140653259715525919, 0.279705391489276668
        0.586087235467691130, 0.169004726639267903, 0
        0.405845151377397167, 0.190350578064785410, 0.381830050505118945
        0.207784955007898468, 0.204432940075298892, 0
        0,                    0.209482141084727828, 0.417959183673469388];
rule = [half .* [-1, 1, 1]; half(7:-1:1, :)];
[x, rates] = place(from, to, starts + (1 + rule(:, 1)) * (width / 2));
weights = rule(:, 2) * (width / 2);
gaps = (rule(:, 2) - rule(:, 3)) * (width / 2);
if goal.is_array
    [areas, errors] = deal(cell(size(starts)));
    for k = 1:numel(starts)
        [areas{k}, errors{k}] = f(x(:, k), rates(:, k) .* weights, rates(:, k) .* gaps);
    end
    [areas, errors] = deal([areas{:}], abs([errors{:}]));
else
    values = f(x, owners) .* rates;
    [areas, errors] = deal(sum(values .* weights, 1), abs(sum(values .* gaps, 1)));
end
if any(from == to)
    [areas(:, from == to), errors(:, from == to)] = deal(0);
end
end

function [x, rates] = place(from, to, t)
% Maps t in (0, 1) between the limits. Slowing down at a finite limit weakens a singularity there.
rest = 1 - t;
x = from + (to - from) .* (t .^ 2 .* (3 - 2 * t));
rates = (to - from) .* (6 * t .* rest);
k = isinf(from) | isinf(to);
if any(k)
    [from, to, t, rest] = deal(from(k), to(k), t(:, k), rest(:, k));
    [backward, forward] = deal(sign(from) .* isinf(from), sign(to) .* isinf(to));
    [from(isinf(from)), to(isinf(to))] = deal(0);
    x(:, k) = from + to + forward .* (t ./ rest) .^ 2 + backward .* (rest ./ t) .^ 2;
    rates(:, k) = 2 * (forward .* t ./ rest .^ 3 - backward .* rest ./ t .^ 3);
end
end
