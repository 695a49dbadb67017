% Ends that are written element by element keep a stencil in one kernel.
n = 30000;
start = mod((1:n)' .^ 2, 17);
expected = start;
for step = 1:40
    expected = expected + 0.25 * (circshift(expected, -1) - 2 * expected + circshift(expected, 1));
end

u = start;
for step = 1:40
    u = u + 0.25 * ([u(2:end); u(1)] - 2 * u + [u(end); u(1:end - 1)]);
end
assert(isequal(u, expected));

[u, d] = deal(start, zeros(n, 1));
for step = 1:40
    d(2:end - 1) = u(3:end) - 2 * u(2:end - 1) + u(1:end - 2);
    d(1) = u(2) - 2 * u(1) + u(n);
    d(n) = u(1) - 2 * u(n) + u(n - 1);
    u = u + 0.25 * d;
end
assert(isequal(u, expected));

% So does a source at a linear index, whose strength comes from a table that is still pending.
pulse = mod(1:5000, 3);
[by_index, by_subscripts] = deal(zeros(200, 100));
for step = 1:40
    by_index = 0.5 * (by_index + circshift(by_index, 1));
    by_index(1005) = by_index(1005) + pulse(step);
end
for step = 1:40
    by_subscripts = 0.5 * (by_subscripts + circshift(by_subscripts, 1));
    by_subscripts(5, 6) = by_subscripts(5, 6) + mod(step, 3);
end
assert(isequal(by_index, by_subscripts));
% expect stats: kernel_launches <= 30
