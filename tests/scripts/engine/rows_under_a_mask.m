% Rows that go back under their mask fuse as elements do.
% expect stats: kernel_launches <= 12
n = 5000;
start = reshape(1:3 * n, n, 3);
hit = mod(1:n, 3)' == 0;
mass = (1:n)';

P = start;
P(hit, :) = P(hit, :) .* [1, 2, -1] + mass(hit);
P(hit, end) = sqrt(mass(hit) - P(hit, 3));
expected = start .* (1 + hit * [0, 1, 0]) + hit .* mass;
expected(:, 3) = ~hit .* start(:, 3) + hit .* sqrt(start(:, 3));
assert(isequal(P, expected));

Q = start';
Q(:, hit) = -Q(:, hit);
assert(isequal(Q', start .* (1 - 2 * hit)));
