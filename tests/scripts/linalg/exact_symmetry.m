% A' * A and the inverse of a symmetric matrix are exactly symmetric, so eig sorts their values.
for n = [3, 13, 30, 33, 70]
    A = sin((1:n)' .^ 2 * (1:n + 3) / 7);
    [wide, tall] = deal(A * A', A' * A);
    assert(issymmetric(wide) && issymmetric(tall) && issymmetric(inv(wide + eye(n))));
end
H = [4, 1i, 0.3; -1i, 5, 2 + 1i; 0.3, 2 - 1i, -7];
assert(ishermitian(inv(H)) && norm(H * inv(H) - eye(3)) < 1e-15);

% A positive definite matrix is inverted from its Cholesky factor.
for A = {rand(40), single(rand(40)), rand(40) + 1i * rand(40)}
    H = A{1} + A{1}' + 80 * eye(40);
    assert(ishermitian(inv(H)));
    for inverse = {inv(H), H \ eye(40)}
        assert(norm(H * inverse{1} - eye(40)) < 20 * eps(class(H)));
    end
    helper_same(H * (H \ diag([2, ones(1, 39)])), cast(diag([2, ones(1, 39)]), class(H)), 20 * eps(class(H)));
end

% The same for complex matrices, and at sizes that a GPU keeps.
for A = {randn(23, 20) + 1i * randn(23, 20), randn(900, 1) + 1i * randn(900, 1), ...
         randn(90, 700), randn(900, 90, 'single'), randn(300, 200) + 1i * randn(300, 200)}
    B = A{1};
    assert(ishermitian(B' * B) && ishermitian(B * B') && issymmetric(B.' * B));
    assert(ishermitian(inv(B' * B + 50 * eye(size(B, 2)))));
end

% Also when the factor is written twice, and for a function of a symmetric matrix.
X = randn(500, 70);
m = mean(X);
assert(issymmetric((X - m)' * (X - m)) && issymmetric(X(2:end, :)' * X(2:end, :)));
assert(issymmetric(expm(X' * X / 500)));
