% However long an index vector of neighbours is, and however it was made, the stencil is one kernel.
n = 70000;
i = (1:n)';
written = i + 1;
written(end) = 1;
periodic = {[2:n, 1], circshift(i, -1), mod(i, n) + 1, written};
tic
start = mod(i .^ 2, 17);
expected = start;
for step = 1:20
    expected = 0.5 * (expected + circshift(expected, -1));
end
for next = periodic
    [u, right] = deal(start, next{1});
    for step = 1:20
        u = 0.5 * (u + u(right));
    end
    assert(isequal(u, expected));
end

% A range that is set in each trip, and timed, does not end the kernel either.
u = start;
for step = 1:20
    inner = 1:n - 1;
    u(inner) = 0.5 * (u(inner) + u(inner + 1));
end
assert(isequal(u(1:n - 20), expected(1:n - 20)));
seconds = toc;
% expect stats: kernel_launches <= 30
