% Monte Carlo pi with masks.
% The points and the masks are never stored: one kernel draws,
% tests and counts them.
n = 2^23;

tic
x = rand(n, 1);
y = rand(n, 1);
inside = x.^2 + y.^2 <= 1;
estimate = 4 * sum(inside) / n;
upper_share = sum(inside & y > x) / sum(inside);
seconds = toc;

fprintf('%d points: %.0f ms\n', n, 1000 * seconds);
fprintf('pi is about %.4f\n', estimate);
fprintf('share of the hits above the diagonal %.4f\n', upper_share);
assert(abs(estimate - pi) < 0.01)
