% Matrix multiply.
% The cosine transform Q is orthogonal, so Q' undoes it.
n = 768;
phase = mod((0:n-1)' * (1:2:2*n), 4 * n);
Q = sqrt(2 / n) * cos(pi * phase / (2 * n));
Q(1, :) = 1 / sqrt(n);
A = rand(n);

tic
B = Q * A;
forward = toc;

tic
C = Q' * B;
back = toc;

gflops = 4 * n^3 / (forward + back) / 1e9;
ratio = norm(B, 'fro') / norm(A, 'fro');
worst = max(abs(C(:) - A(:)));
fprintf('Two products of order %d: %.1f GFLOP/s\n', n, gflops);
fprintf('ratio of the norms %.3f\n', ratio);
fprintf('largest error after the round trip %.1e\n', worst);
assert(worst < 0.01)
