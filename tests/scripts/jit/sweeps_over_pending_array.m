% A loop on scalars computes the array that it walks once, and not again for its first few trips.
n = 5000;
u = (1:n)' / n;
for step = 1:200
    d = u + 1;
    for i = 2:n
        d(i) = d(i) + 0.5 * d(i - 1);
    end
    [before, u] = deal(u, d / 4);
end
assert(max(abs(d - filter(1, [1, -0.5], before + 1))) < 1e-12);
% expect stats: kernel_launches <= 260
