% ode113, and the solvers that share its method or that of ode15s.
tight = odeset('RelTol', 1e-10, 'AbsTol', 1e-12);
solution = ode113(@(t, y) [y(2); -y(1)], [0, 10], [0; 1], tight);
t = linspace(0, 10, 37);
helper_same(deval(solution, t), [sin(t); cos(t)], 1e-8);
assert(solution.stats.nfevals < 400);
[t, y] = ode113(@(t, y) 1i * y, [1, 0], 1, tight);
helper_same(y, exp(1i * (t - 1)), 1e-8);
[~, ~, when] = ode113(@(t, y) -y, [0, 5], 1, odeset(tight, 'Events', @(t, y) deal(y - 0.5, 1, 0)));
helper_same(when, log(2), 1e-8);
[~, y] = ode113(@(t, y) -y, [0, 1, 2], 1, odeset(tight, 'Mass', 2));
helper_same(y, exp(-[0; 1; 2] / 2), 1e-8);
[~, y] = ode113(@(t, y) double(t > 1), [0, 0.5, 3], 0, odeset('RelTol', 1e-7, 'AbsTol', 1e-9));
helper_same(y, [0; 0; 2], 1e-6);

[~, wanted] = ode45(@vdp1, [0, 1, 2], [2; 0], tight);
for solver = {@ode78, @ode89, @ode23s, @ode23t, @ode23tb}
    [~, y] = solver{1}(@vdp1, [0, 1, 2], [2; 0], odeset('RelTol', 1e-6, 'AbsTol', 1e-8));
    helper_same(y, wanted, 1e-4);
end
