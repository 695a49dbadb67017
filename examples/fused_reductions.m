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

fprintf('Five statistics of %d pairs: %.1f ms\n', n, 1000 * seconds);
fprintf('energy  %.3f\noverlap %.3f\ngap     %.3f\n', energy, overlap, gap);
fprintf('share   %.3f\nlevel   %.3f\n', share, level);
exact = [1/2, 1/4, 1, 1/3, 2/pi];
assert(max(abs([energy, overlap, gap, share, level] - exact)) < 1e-3)
