% Fields of different sizes, a point source and a copied corner still make one loop.
% expect stats: kernel_launches <= 24
n = 90;
[pressure, flow_x, flow_y] = spread(n, 60);
% Nothing has reached the edges of either grid after 8 steps.
small = spread(30, 8);
large = spread(n, 8);
assert(isequal(small(2:end - 1, 2:end - 1), large(32:59, 32:59)));
assert(isequal(pressure, pressure') && isequal(flow_x, flow_y') && pressure(2, 45) ~= 0);
assert(pressure(1, 1) == pressure(2, 2));

function [p, u, v] = spread(n, steps)
p = zeros(n);
u = zeros(n - 1, n);
v = zeros(n, n - 1);
for k = 1:steps
    u = u + diff(p, 1, 1) / 2;
    v = v + diff(p, 1, 2) / 2;
    p(2:n - 1, 2:n - 1) = p(2:n - 1, 2:n - 1) + (diff(u(:, 2:n - 1), 1, 1) + diff(v(2:n - 1, :), 1, 2)) / 2;
    p(n / 2, n / 2) = p(n / 2, n / 2) + k;
    p(1, 1) = p(2, 2);
end
end
