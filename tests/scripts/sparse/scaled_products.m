% Products with diagonal, selecting and general matrices, and complex sums, equal those of full ones.
rng(2);
n = 70;
whole = @(density) round(4 * sprandn(n, n, density));
I = speye(n);
matrices = {whole(0.1), whole(0.4) + 1i * whole(0.1), spdiags((0:n - 1)', 0, n, n), 1i * I, ...
            I(:, randperm(n)), sparse(1:n, ceil((1:n) / 2), 1, n, n), sparse(n, n), whole(0.1) > 0};
for a = matrices
    for b = matrices
        [A, B] = deal(a{1}, b{1});
        assert(isequal(A * B, sparse(full(A) * full(B))));
        assert(isequal(A - B, sparse(full(A) - full(B))));
    end
end
Z = matrices{2};
assert(isreal(Z + conj(Z)) && nnz(Z - Z) == 0 && isreal((1i * I) * (1i * I)));

% Large enough for threads.
R = round(4 * sprandn(4000, 4000, 0.003));
x = randi(5, 4000, 1);
for a = {R, spdiags(x, 0, 4000, 4000)}
    assert(isequal((a{1} * R) * x, a{1} * (R * x)));
end
