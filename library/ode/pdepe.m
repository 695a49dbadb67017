function [solution, t, at_events, te, ie] = pdepe(m, equation, initial, boundary, x, t, options, varargin)
% solution = pdepe(m, equation, initial, boundary, x, t, options)
% [solution, t, at_events, te, ie] = pdepe(...)
% Solves c * du/dt = x^-m * d(x^m * f)/dx + s on a slab, a cylinder or a sphere (m is 0, 1 or 2),
% where [c, f, s] = equation(x, t, u, dudx), u = initial(x) at first, and p + q * f = 0 at the ends
% for [pl, ql, pr, qr] = boundary(xl, ul, xr, ur, t). solution(i, j, k) is component k at t(i) and
% x(j). The mesh is discretised as by Skeel and Berzins, and the options go to ode15s.
% Example:
%   heat = @(x, t, u, dudx) deal(1, dudx, 0);
%   u = pdepe(0, heat, @(x) sin(pi * x), @(xl, ul, xr, ur, t) deal(ul, 0, ur, 0), 0:0.25:1, 0:0.1:0.2)
mustBeMember(m, 0:2);
if numel(x) < 3 || numel(t) < 3 || any(diff(x) <= 0) || any(diff(t) <= 0) || (m > 0 && x(1) < 0)
    error('MATLAB:pdepe:InvalidMesh', ['x and t must each have at least 3 points in increasing ' ...
          'order, and for m > 0 no x may be negative.']);
end
if nargin < 7 || isempty(options)
    options = odeset;
end
mesh = discretise(m, x(:)');
initial = with_parameters(initial, varargin);
start = cell2mat(arrayfun(@(x) reshape(initial(x), [], 1), mesh.x, 'UniformOutput', false));
problem = struct('equation', with_parameters(equation, varargin), ...
                 'boundary', with_parameters(boundary, varargin), 'mesh', mesh);
[~, capacity] = balance(problem, t(1), start);
[count, points] = size(start);
options = odeset(options, 'JPattern', kron(spdiags(ones(points, 3), -1:1, points, points), ones(count)), ...
                 'Mass', spdiags(double(capacity(:) ~= 0), 0, numel(start), numel(start)));
if ~isempty(odeget(options, 'Events'))
    events = with_parameters(odeget(options, 'Events'), varargin);
    options = odeset(options, 'Events', @(t, u) events(m, t, x, u));
end
[t, u, te, ue, ie] = ode15s(@(t, u) rates(problem, t, reshape(u, count, [])), t, start(:), options);
by_component = @(u) permute(reshape(u, [], count, points), [1 3 2]);
[solution, at_events] = deal(by_component(u), by_component(ue));
end

function f = with_parameters(f, parameters)
if ~isempty(parameters) || ~isa(f, 'function_handle')
    f = @(varargin) feval(f, varargin{:}, parameters{:});
end
end

function mesh = discretise(m, x)
% Each interval has a point where the equation is evaluated, and gives a part of its volume to the
% node on either side.
[left, right] = deal(x(1:end - 1), x(2:end));
is_singular = m > 0 && x(1) == 0;
resistance = sinter_mesh_coordinate(m, false, left, right);
divide = (right .^ 2 - left .^ 2) / 2 ./ resistance;
if is_singular
    inner = 2/3 * (left .^ 2 + left .* right + right .^ 2) ./ (left + right);
    area = divide ./ inner;
else
    inner = sinter_mesh_coordinate(m - 1, false, left, right) ./ resistance;
    area = inner .^ m;
end
[covered, slope] = sinter_mesh_coordinate(m, is_singular, left, inner);
whole = sinter_mesh_coordinate(m, is_singular, left, right);
mesh = struct('m', m, 'x', x, 'is_singular', is_singular, 'inner', inner, 'area', area, ...
              'share', covered ./ whole, 'slope', slope ./ whole, ...
              'left_volume', (divide - left .^ (m + 1)) / (m + 1), ...
              'right_volume', (right .^ (m + 1) - divide) / (m + 1));
end

function dudt = rates(problem, t, u)
[gain, capacity] = balance(problem, t, u);
dudt = gain(:) ./ (capacity(:) + (capacity(:) == 0));
end

function [gain, capacity] = balance(problem, t, u)
% capacity .* dudt = gain, at each node.
mesh = problem.mesh;
steps = diff(u, 1, 2);
values = u(:, 1:end - 1) + steps .* mesh.share;
slopes = steps .* mesh.slope;
[c, f, s] = deal(zeros(size(steps)));
for k = 1:size(steps, 2)
    [c(:, k), f(:, k), s(:, k)] = problem.equation(mesh.inner(k), t, values(:, k), slopes(:, k));
end
none = zeros(size(u, 1), 1);
flow = mesh.area .* f;
gain = [flow + mesh.left_volume .* s, none] + [none, mesh.right_volume .* s - flow];
capacity = [mesh.left_volume .* c, none] + [none, mesh.right_volume .* c];
[pl, ql, pr, qr] = problem.boundary(mesh.x(1), u(:, 1), mesh.x(end), u(:, end), t);
if mesh.is_singular
    gain(:, 1) = (mesh.m + 1) * f(:, 1) / mesh.inner(1) + s(:, 1);
    capacity(:, 1) = c(:, 1);
else
    gain(:, 1) = ql(:) .* gain(:, 1) + mesh.x(1) ^ mesh.m * pl(:);
    capacity(:, 1) = ql(:) .* capacity(:, 1);
end
gain(:, end) = qr(:) .* gain(:, end) - mesh.x(end) ^ mesh.m * pr(:);
capacity(:, end) = qr(:) .* capacity(:, end);
end
