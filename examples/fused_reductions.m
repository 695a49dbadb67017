% Fused reductions.
% Five statistics of two vectors share one pass over memory.
n = 2^22;
t = 2 * pi * (0:n-1)' / n;
x = sin(3 * t);
y = sin(3 * t + pi / 3);

tic
energy = sum(x.^2) / n;
overlap = sum(x .* y) / n;
gap = max(abs(x - y));
share = mean(x > 0.5);
level = mean(abs(y));
seconds = toc;

fprintf('%d pairs: %.1f ms\n', n, 1000 * seconds);
fprintf('energy  %.3f\noverlap %.3f\n', energy, overlap);
fprintf('gap     %.3f\nshare   %.3f\n', gap, share);
fprintf('level   %.3f\n', level);
exact = [1/2, 1/4, 1, 1/3, 2/pi];
assert(max(abs([energy, overlap, gap, share, level] - exact)) < 1e-3)
