% y' = -y(t - 1) from a constant history is a polynomial on each unit interval.
solution = dde23(@(t, y, Z) -Z, 1, 1, [0 3]);
helper_same(deval(solution, [0.5, 1, 2, 3]), [0.5, 0, -1/2, -1/6], 1e-12);
helper_same(solution.yp(end), 1/2, 1e-10);
assert(all(ismember(0:3, solution.x)));

% Two lags, a history that is a function, and an extra argument.
tight = ddeset('RelTol', 1e-8, 'AbsTol', 1e-10);
circle = @(t, ~) [sin(t); cos(t)];
slope = @(t, y, Z, scale) scale * [-Z(1, 1); Z(1, 2)];
solution = dde23(slope, [pi / 2, pi], circle, [0 10], tight, 1);
helper_same(deval(solution, 0:0.7:10), circle(0:0.7:10), 1e-6);
assert(ddeget(tight, 'reltol') == 1e-8);

% A solution that starts away from its history.
solution = dde23(@(t, y, Z) Z, 1, 0, [0 3], ddeset('InitialY', 1));
helper_same(deval(solution, 1:3), [1, 2, 3.5], 1e-12);
assert(solution.stats.nfailed == 0);

% It stops at an event, and goes on from there after a jump.
options = ddeset('Events', @(t, y, Z) deal(y - 0.25, true, -1));
first = dde23(@(t, y, Z) -Z, 1, 1, [0 3], options);
helper_same([first.xe, first.x(end)], [0.75, 0.75], 1e-12);
both = dde23(@(t, y, Z) -Z, 1, first, [first.x(end), 2], ddeset('InitialY', 2));
helper_same(deval(both, [0.5, 1, 1.75, 2]), [0.5, 1.75, 1.28125, 0.8125], 1e-10);
helper_same(both.xe, first.xe);

helper_fails(@() dde23(@(t, y, Z) Z, 0, 1, [0 1]), 'positive');
helper_fails(@() dde23(@(t, y, Z) Z, 1, 1, [1 0]), 'tspan');
helper_fails(@() dde23(@(t, y, Z) Z, 1, first, [2 3]), 'ends where');
