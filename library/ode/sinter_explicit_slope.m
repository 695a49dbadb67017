function [f, slope] = sinter_explicit_slope(problem)
% [f, slope] = sinter_explicit_slope(problem)
% The function that gives y' itself, allowing for Mass and NonNegative, and its first value. For
% library functions.
[f, mass, positive] = deal(problem.f, problem.Mass, problem.NonNegative);
slope = problem.slope;
if strcmpi(problem.MassSingular, 'yes')
    error(['MATLAB:', problem.solver, ':MassSingularYes'], ...
          'For a singular mass matrix, use ode15s.');
elseif ~isempty(mass)
    f = without_mass(f, mass);
end
if ~isempty(positive)
    f = held_above_zero(f, positive);
end
if ~isempty(mass) || ~isempty(positive)
    slope = f(problem.times(1), problem.y0);
end
end

function explicit = without_mass(f, mass)
if isnumeric(mass)
    solve = sinter_factorised(mass);
    explicit = @(t, y) solve(f(t, y));
else
    explicit = @(t, y) mass(t, y) \ f(t, y);
end
end

function held = held_above_zero(f, indices)
held = @(t, y) without_descent(f(t, y), indices(y(indices) <= 0));
end

function slope = without_descent(slope, indices)
slope(indices) = max(slope(indices), 0);
end
