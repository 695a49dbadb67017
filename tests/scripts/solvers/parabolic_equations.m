heat = @(x, t, u, dudx) deal(1, dudx, 0);
x = linspace(0, 1, 21);
t = [0; 0.05; 0.1];

% A slab that is held at 0 on the left, and insulated on the right.
u = pdepe(0, heat, @(x) sin(pi * x / 2), @(xl, ul, xr, ur, t) deal(ul, 0, 0, 1), x, t);
helper_same(u, exp(-pi ^ 2 / 4 * t) .* sin(pi * x / 2), 2e-3);
[value, slope] = pdeval(0, x, u(1, :), 0.525);
helper_same([value, slope], [sin(0.2625 * pi), pi / 2 * cos(0.2625 * pi)], 2e-3);

% u = x^2 + 2 * (m + 1) * t, in a cylinder and a sphere that are solid or hollow.
for m = 1:2
    for r = {x, 1 + x}
        ends = @(xl, ul, xr, ur, t) deal(-2 * xl, 1, -2 * xr, 1);
        u = pdepe(m, heat, @(x) x ^ 2, ends, r{1}, t);
        helper_same(u, r{1} .^ 2 + 2 * (m + 1) * t, 1e-3);
    end
end

% A second component without a time derivative, and a parameter.
pair = @(x, t, u, dudx, rate) deal([1; 0], dudx, [-rate * u(1); u(1) - u(2)]);
u = pdepe(0, pair, @(x, rate) [1; 1], @(varargin) deal([0; 0], [1; 1], [0; 0], [1; 1]), ...
          0:0.25:1, t, [], 3);
helper_same(u, repmat(exp(-3 * t), 1, 5, 2), 2e-3);
