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
    for inverse = {inv(H), H \ eye(40)}
        assert(ishermitian(inverse{1}) && norm(H * inverse{1} - eye(40)) < 20 * eps(class(H)));
    end
    helper_same(H * (H \ diag([2, ones(1, 39)])), cast(diag([2, ones(1, 39)]), class(H)), 20 * eps(class(H)));
end
