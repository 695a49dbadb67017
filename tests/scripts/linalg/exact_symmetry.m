% A' * A and the inverse of a symmetric matrix are exactly symmetric, so eig sorts their values.
for n = [3, 13, 30, 33, 70]
    A = sin((1:n)' .^ 2 * (1:n + 3) / 7);
    [wide, tall] = deal(A * A', A' * A);
    assert(issymmetric(wide) && issymmetric(tall) && issymmetric(inv(wide + eye(n))));
end
H = [4, 1i, 0.3; -1i, 5, 2 + 1i; 0.3, 2 - 1i, -7];
assert(ishermitian(inv(H)) && norm(H * inv(H) - eye(3)) < 1e-15);
