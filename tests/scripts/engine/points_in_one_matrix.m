% Points that are kept as the rows of a matrix move in one kernel, as separate coordinates do.
n = 5000;
start = 1 + mod((1:n)' * [3, 5, 7], 11);
[P, V] = deal(start, zeros(n, 3));
for step = 1:40
    V = V - 0.01 * P ./ sqrt(sum(P .^ 2, 2));
    V = V + cross(V, repmat([0, 0, 0.125], n, 1), 2);
    P = P + V;
    low = P(:, 3) < 1;
    V(low, 3) = -V(low, 3);
    P(low, 3) = 1;
end

[x, y, z] = deal(start(:, 1), start(:, 2), start(:, 3));
[u, v, w] = deal(zeros(n, 1));
for step = 1:40
    r = sqrt(x .^ 2 + y .^ 2 + z .^ 2);
    [u, v, w] = deal(u - 0.01 * x ./ r, v - 0.01 * y ./ r, w - 0.01 * z ./ r);
    [u, v] = deal(u + 0.125 * v, v - 0.125 * u);
    [x, y, z] = deal(x + u, y + v, z + w);
    w(z < 1) = -w(z < 1);
    z(z < 1) = 1;
end
assert(max(abs(P - [x, y, z]), [], 'all') < 1e-12 && any(z == 1));
% expect stats: kernel_launches <= 20
