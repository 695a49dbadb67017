% Each type of dct against the sum that defines it.
for n = [2 3 4 7 16]
    [k, j] = ndgrid(0:n - 1);
    halved = @(is_end) 1 ./ sqrt(1 + is_end);
    bases = {sqrt(2 / (n - 1)) * halved(mod(k, n - 1) == 0) .* halved(mod(j, n - 1) == 0) ...
             .* cos(pi * k .* j / (n - 1))
             sqrt(2 / n) * halved(k == 0) .* cos(pi * k .* (j + 0.5) / n)
             sqrt(2 / n) * halved(j == 0) .* cos(pi * j .* (k + 0.5) / n)
             sqrt(2 / n) * cos(pi * (k + 0.5) .* (j + 0.5) / n)};
    X = randn(n, 3) + 1i * randn(n, 3);
    for type = 1:4
        helper_same(dct(X, 'Type', type), bases{type} * X, 1e-14);
        helper_same(dct(real(X)', [], 2, 'Type', type), (bases{type} * real(X))', 1e-14);
        helper_same(idct(X, 'Type', type), bases{type}' * X, 1e-14);
    end
end
helper_same(dct([1 2 3 4], 2), [3, -1] / sqrt(2), 1e-15);
helper_same(dct([1 2], 4), dct([1 2 0 0]));
helper_same(dct(single([1; 1; 1; 1])), single([2; 0; 0; 0]), 1e-6);
helper_same(dct(int8(5)), 5);
helper_same(dct([]), []);
helper_same(dct2(ones(2, 8)), [4, zeros(1, 7); zeros(1, 8)], 1e-15);
helper_same(idct2(dct2(magic(4), [5 6])), blkdiag(magic(4), zeros(1, 2)), 1e-14);
helper_fails(@() dct(1:3, 'Type', 5), 'MATLAB:dct:InvalidType');
