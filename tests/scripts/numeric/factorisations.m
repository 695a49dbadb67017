% Each factorisation gives back its matrix, for every floating type and shape.
base = sin((1:7)' * (1:5) .^ 1.5);
for M = {base, base', base + 1i * cos(7 * base), single(base)}
    A = M{1};
    tolerance = 100 * eps(class(A));
    [L, U, P] = lu(A);
    helper_same(L * U, P * A, tolerance);
    [L, U] = lu(A);
    helper_same(L * U, A, tolerance);
    [Q, R] = qr(A);
    helper_same(Q * R, A, tolerance);
    [Q, R, p] = qr(A, 0);
    helper_same(Q * R, A(:, p), tolerance);
    [U, S, V] = svd(A);
    helper_same(U * S * V', A, tolerance);
    helper_same(svd(A), diag(S), tolerance);
    helper_same(A * pinv(A) * A, A, tolerance);
    H = A' * A + eye(size(A, 2));
    helper_same(chol(H)' * chol(H, 'lower')', H, tolerance);
    [V, D] = eig(H);
    helper_same(V * D * V', H, tolerance);
    [V, D] = eig(A(1:5, 1:5));
    helper_same(A(1:5, 1:5) * V, V * D, tolerance);
end
helper_same([eig([2 1; 1 2]), eig([0 -1; 1 0])], [1 1i; 3 -1i], 1e-15);
[R, flag] = chol([4 4; 4 1]);
helper_same([R, flag], [2 2]);
helper_same([rank(magic(4)), size(null(magic(4))), size(orth(magic(4))), cond(diag([2 8]))], [3 4 1 4 3 4]);
helper_same(cross([1 0 0; 0 1 0], [0 1 0; 0 0 1]), [0 0 1; 1 0 0]);
helper_same(cross([1; 2; 3], [4; 5; 6]), [-3; 6; -3]);
for n = [2 20]
    X = reshape(1:2 * n * n, n, n, 2);
    helper_same(pagemtimes(X, 'transpose', X(:, :, 1), 'none'), cat(3, X(:, :, 1)' * X(:, :, 1), X(:, :, 2)' * X(:, :, 1)));
end
helper_fails(@() chol([1 2; 2 1]), 'positive definite');
helper_fails(@() svd([1 NaN]), 'NaN');

% A tall matrix whose left vectors are not wanted.
tall = sin((1:30)' * (1:3)) + 1i * cos((1:30)' ./ (1:3));
[~, S, V] = svd(tall);
helper_same(size(S), [30 3]);
helper_same(V * (S' * S) * V', tall' * tall, 1e-13);
