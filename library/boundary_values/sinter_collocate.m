function solution = sinter_collocate(problem, nodes)
% solution = sinter_collocate(problem, nodes)
% Solves a boundary value problem by collocation at the given fractions of each interval, and parts
% the intervals in which the equation's residual is too large. For library functions.
degree = numel(nodes);
to_curve = inv(nodes .^ ((0:degree - 1)')) ./ (1:degree); % from slopes to powers of the fraction
[x, p] = deal(problem.x, problem.parameters);
curves = reshape(diff(problem.y, 1, 2), size(problem.y, 1), 1, []);
solution = struct('solver', problem.solver, 'x', x, 'y', problem.y, 'yp', [], ...
                  'idata', struct('curves', curves, 'idxNonNegative', []));
while true
    mesh = lay_out(x, nodes, to_curve);
    [y, slopes, p] = sinter_collocation_root(problem, mesh, deval(solution, mesh.sites), p);
    solution = with_values(solution, mesh, y, slopes, to_curve);
    excess = residuals(problem, solution, mesh, p, nodes) / problem.RelTol;
    if all(excess <= 1)
        break
    end
    x = refined(x, mesh.intervals(~(excess <= 1)), mesh.intervals(excess > 100));
    if numel(x) > problem.Nmax
        warning(['MATLAB:', problem.solver, ':RelTolNotMet'], ...
                'Unable to meet the tolerance with %d mesh points. The residual is %g.', ...
                problem.Nmax, max(excess) * problem.RelTol);
        break
    end
end
if ~isempty(p)
    solution.parameters = p;
end
solution.stats = struct('nmeshpoints', numel(solution.x), 'maxres', max(excess) * problem.RelTol);
if strcmpi(problem.Stats, 'on')
    fprintf('The solution has a mesh of %d points.\nThe maximum residual is %10.3e.\n', ...
            solution.stats.nmeshpoints, solution.stats.maxres);
end
end

function mesh = lay_out(x, nodes, to_curve)
% The collocation points, and matrices such that y * rises = slopes * integrals holds at them.
inner = numel(nodes) - 1;
widths = diff(x);
mesh = struct('x', x, 'intervals', find(widths), 'widths', widths(widths ~= 0));
mesh.knots = cumsum([1, 1 + (inner - 1) * (widths ~= 0)]);
mesh.members = mesh.knots(mesh.intervals) + (0:inner)';
mesh.points(mesh.members) = x(mesh.intervals) + nodes' * mesh.widths;
mesh.points(mesh.knots) = x;
mesh.firsts = mesh.knots([true, widths == 0]);
mesh.lasts = mesh.knots([widths == 0, true]);
mesh.regions = sum(mesh.firsts' <= 1:numel(mesh.points), 1);
mesh.sites = mesh.points; % where to read a guess: a region's end lies just inside it
ends = mesh.lasts(1:end - 1);
mesh.sites(ends) = mesh.points(ends) - sign(mesh.widths(1)) * eps(mesh.points(ends));
chosen = sparse(mesh.members(:), 1:numel(mesh.members), 1);
mesh.rises = chosen * kron(speye(numel(mesh.widths)), [-ones(1, inner); eye(inner)]);
weights = to_curve * nodes(2:end) .^ ((1:inner + 1)');
mesh.integrals = chosen * kron(diag(sparse(mesh.widths)), weights);
end

function solution = with_values(solution, mesh, y, slopes, to_curve)
[solution.x, solution.y, solution.yp] = deal(mesh.x, y(:, mesh.knots), slopes(:, mesh.knots));
by_interval = reshape(slopes(:, mesh.members), [size(y, 1), size(mesh.members)]);
curves = zeros(size(y, 1), size(to_curve, 2), numel(mesh.x) - 1);
curves(:, :, mesh.intervals) = pagemtimes(by_interval, to_curve) .* reshape(mesh.widths, 1, 1, []);
solution.idata.curves = curves;
end

function largest = residuals(problem, solution, mesh, p, nodes)
% The residual is zero at the nodes, so it is sampled between them.
fractions = (nodes(1:end - 1) + nodes(2:end))' / 2;
x = reshape(mesh.x(mesh.intervals) + fractions * mesh.widths, 1, []);
[y, found] = deval(solution, x);
wanted = problem.slopes(x, y, repelem(mesh.regions(mesh.members(1, :)), numel(fractions)), p);
relative = (found - wanted) ./ max(abs(wanted), problem.threshold);
largest = vecnorm(reshape(relative, [], numel(mesh.widths)), 2, 1) / sqrt(numel(fractions));
end

function x = refined(x, coarse, coarsest)
places = [1:numel(x), setdiff(coarse, coarsest) + 1/2, coarsest + 1/3, coarsest + 2/3];
x = interp1(1:numel(x), x, sort(places));
end
