function jacobian = sinter_ode_jacobian(problem)
% jacobian = sinter_ode_jacobian(problem)
% A function [J, calls] = jacobian(t, y), by the Jacobian option or by differences. For library
% functions.
given = problem.Jacobian;
if ~isnumeric(given)
    jacobian = @(t, y) deal(given(t, y), 0);
elseif ~isempty(given)
    jacobian = @(t, y) deal(given, 0);
elseif ~isempty(problem.JPattern)
    [rows, columns] = find(problem.JPattern);
    groups = group_columns(problem.JPattern);
    jacobian = @(t, y) by_groups(problem, t, y, [rows(:), columns(:)], groups);
else
    jacobian = @(t, y) by_columns(problem, t, y);
end
end

function steps = increments(problem, y)
% A small component moves by more than its share, or rounding would swamp the difference.
root = sqrt(eps(class(y)));
steps = max(root * abs(y), sqrt(root) * problem.threshold * problem.RelTol);
if ~isempty(problem.Mass)
    steps = max(steps, root ^ 1.5 * norm(y, Inf));
end
steps = (y + steps) - y;
end

function [J, calls] = by_columns(problem, t, y)
steps = increments(problem, y);
slope = problem.f(t, y);
if strcmpi(problem.Vectorized, 'on')
    J = (problem.f(t, y + diag(steps)) - slope) ./ steps.';
else
    J = sinter_jacobian(@(z) problem.f(t, z), y, slope, steps);
end
% A discretised PDE couples few unknowns, and its sparse factors cost far less.
has_full_mass = ~isempty(problem.Mass) && ~issparse(problem.Mass);
if numel(y) >= 200 && isa(J, 'double') && ~has_full_mass && nnz(J) <= 0.02 * numel(J)
    J = sparse(J);
end
calls = numel(y) + 1;
end

function [J, calls] = by_groups(problem, t, y, entries, groups)
steps = increments(problem, y);
[n, count] = deal(numel(y), max(groups));
moved = @(amounts) problem.f(t, y + steps .* amounts(groups));
changes = sinter_jacobian(moved, zeros(count, 1), problem.f(t, y), ones(count, 1));
[rows, columns] = deal(entries(:, 1), entries(:, 2));
J = sparse(rows, columns, changes(rows + n * (groups(columns) - 1)) ./ steps(columns), n, n);
calls = count + 1;
end

function groups = group_columns(pattern)
% Columns that share no row can be found by one evaluation.
pattern = sparse(double(pattern ~= 0));
[others, columns] = find(pattern' * pattern);
ends = [0; cumsum(accumarray(columns(:), 1, [size(pattern, 2), 1]))];
groups = zeros(size(pattern, 2), 1);
for k = 1:numel(groups)
    taken = groups(others(ends(k) + 1:ends(k + 1)));
    groups(k) = find(all(taken ~= 1:numel(taken) + 1, 1), 1);
end
end
