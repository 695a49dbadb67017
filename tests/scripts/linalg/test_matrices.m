for n = [1 8 12 40]
    helper_same(hadamard(n)' * hadamard(n), n * eye(n));
end
helper_fails(@() hadamard(6), 'power of 2');
helper_same(invhilb(3), [9 -36 30; -36 192 -180; 30 -180 180]);
helper_same(wilkinson(3), [1 1 0; 1 0 1; 0 1 1]);
helper_same(compan([2 0 -14 12]), [0 7 -6; 1 0 0; 0 1 0]);

helper_same(gallery(5) ^ 5, zeros(5));
helper_same(gallery('circul', 3), [1 2 3; 3 1 2; 2 3 1]);
helper_same(gallery('frank', 3), [3 2 1; 2 2 1; 0 1 1]);
helper_same(gallery('moler', 3, 'single'), single([1 -1 -1; -1 2 0; -1 0 3]));
helper_same(sort(eig(gallery('clement', 4))), [-3; -1; 1; 3], 1e-14);
helper_same(full(gallery('tridiag', [1 2], [3 4 5], [6 7])), [3 6 0; 1 4 7; 0 2 5]);
helper_same(cond(gallery('randsvd', [6 4], 100)), 100, 1e-12);
helper_same(gallery('poisson', 3), delsq(numgrid('S', 5)));
helper_fails(@() gallery('unheard', 3), 'gallery');
helper_same(numgrid('L', 5), [0 0 0 0 0; 0 1 2 3 0; 0 0 0 4 0; 0 0 0 5 0; 0 0 0 0 0]);

% Wathen's bound on the spectrum of a scaled mass matrix.
values = real(eig(full(gallery('wathen', 3, 2, 1))));
assert(numel(values) == 29 && min(values) > 0.2499 && max(values) < 4.5001);

B = bucky;
assert(issparse(B) && all(sum(B) == 3) && trace(B ^ 5) == 120);

R = sprand(40, 30, 0.2, 0.01);
assert(abs(nnz(R) / 240 - 1) < 0.2);
helper_same(cond(full(R)), 100, 1e-12);
helper_same(svd(full(sprandn(3, 3, 1, [3 2 1]))), [3; 2; 1], 1e-14);
