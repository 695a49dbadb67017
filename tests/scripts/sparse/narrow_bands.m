% Narrow bands are eliminated in plain loops, with the row exchanges that they need.
rng(1);
warning('off', 'MATLAB:nearlySingularMatrix');
n = 60;
for band = [2 2; 1 3; 3 1; 6 9; 7 2]'
    A = spdiags(randn(n, sum(band) + 1), -band(1):band(2), n, n);
    A = A - diag(diag(A)) + 3 * kron(speye(n / 2), [0 1; 1 0]);
    B = randn(n, 3);
    X = A \ B;
    assert(norm(A * X - B, 1) <= 1e-13 * norm(A, 1) * norm(X, 1));
end
% Blocks of order 1 and 2, as ldl gives, fill little of their band.
D = blkdiag(sparse([0 2; 2 0]), 4 * speye(n), sparse([1 3; 3 1]));
helper_same(D \ [2; 4; 4 * ones(n, 1); 4; 4], [2; ones(n + 3, 1)], 1e-15);
A = spdiags(randn(n, 5), -2:2, n, n);
A(:, 30) = 0;
warning('error', 'MATLAB:singularMatrix');
helper_fails(@() A \ ones(n, 1), 'singular');
