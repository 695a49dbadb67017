function [y, slopes, p] = sinter_collocation_root(problem, mesh, y, p)
% [y, slopes, p] = sinter_collocation_root(problem, mesh, y, p)
% Solves the equations of sinter_collocate by Newton's method, with steps that are halved until the
% next correction shrinks. A coarse mesh may have no solution, so it gives up quietly.
[residual, slopes] = equations(problem, mesh, y, p);
if numel(residual) ~= numel(y) + numel(p)
    error('MATLAB:bvparguments:BCfunOutputSize', 'The conditions must give %d values.', ...
          size(y, 1) * numel(mesh.firsts) + numel(p));
end
for iteration = 1:12
    [solve, is_singular] = sinter_factorised(jacobian(problem, mesh, y, p, slopes));
    if is_singular
        error(['MATLAB:', problem.solver, ':SingJac'], ...
              'Unable to solve the collocation equations: the Jacobian is singular.');
    end
    change = -solve(residual);
    for share = 2 .^ -(0:6)
        next_y = y + share * reshape(change(1:numel(y)), size(y));
        next_p = p + share * change(numel(y) + 1:end, 1);
        [residual, slopes] = equations(problem, mesh, next_y, next_p);
        remaining = norm(solve(residual));
        if remaining <= (1 - share / 4) * norm(change)
            break
        end
    end
    [y, p] = deal(next_y, next_p);
    if remaining <= max(1e-4 * problem.RelTol, 10 * eps) * norm([y(:); p])
        return
    end
end
end

function [residual, slopes] = equations(problem, mesh, y, p)
slopes = problem.slopes(mesh.points, y, mesh.regions, p);
residual = [problem.conditions(y(:, mesh.firsts), y(:, mesh.lasts), p)
            reshape(y * mesh.rises - slopes * mesh.integrals, [], 1)];
end

function J = jacobian(problem, mesh, y, p, slopes)
[n, count] = size(y);
blocks = slope_derivatives(problem, mesh, y, p, slopes);
[rows, columns, points] = ndgrid(1:n, 1:n + numel(p), 0:count - 1);
columns = columns + n * points .* (columns <= n) + n * (count - 1) * (columns > n);
of_slopes = sparse(rows(:) + n * points(:), columns(:), blocks(:), numel(y), numel(y) + numel(p));
by_component = @(weights) kron(weights', speye(n));
J = [condition_derivatives(problem, mesh, y, p)
     by_component(mesh.rises) * speye(size(of_slopes)) - by_component(mesh.integrals) * of_slopes];
end

function steps = increments(values)
steps = sqrt(eps) * max(abs(values), 1e-3 * max(abs(values(:))) + 1e-6);
end

function blocks = slope_derivatives(problem, mesh, y, p, slopes)
% A page for each point, with a column for each component and then for each parameter.
[n, count] = size(y);
blocks = zeros(n, n + numel(p), count);
if ~isempty(problem.FJacobian)
    parts = cell(1, 1 + ~isempty(p));
    for k = 1:count
        [parts{:}] = problem.FJacobian(mesh.points(k), y(:, k), mesh.regions(k), p);
        blocks(:, :, k) = [parts{:}];
    end
    return
end
inputs = [y; repmat(p, 1, count)];
steps = [increments(y); repmat(increments(p), 1, count)];
for k = 1:size(inputs, 1)
    moved = inputs;
    moved(k, :) = inputs(k, :) + steps(k, :);
    changed = problem.slopes(mesh.points, moved(1:n, :), mesh.regions, moved(n + 1:end, 1));
    blocks(:, k, :) = (changed - slopes) ./ steps(k, :);
end
end

function J = condition_derivatives(problem, mesh, y, p)
places = reshape(1:numel(y), size(y));
places = [reshape(places(:, [mesh.firsts, mesh.lasts]), [], 1); numel(y) + (1:numel(p))'];
if isempty(problem.BCJacobian)
    unknowns = [y(:); p];
    half = size(y, 1) * numel(mesh.firsts);
    side = @(values, first) reshape(values(first + (1:half)), size(y, 1), []);
    conditions = @(v) problem.conditions(side(v, 0), side(v, half), v(2 * half + 1:end));
    at = unknowns(places);
    dense = sinter_jacobian(conditions, at, conditions(at), increments(at));
else
    parts = cell(1, 2 + ~isempty(p));
    [parts{:}] = problem.BCJacobian(y(:, mesh.firsts), y(:, mesh.lasts), p);
    dense = [parts{:}];
end
J = sparse(size(dense, 1), numel(y) + numel(p));
J(:, places) = dense;
end
