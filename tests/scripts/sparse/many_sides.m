% A triangle solves for many sides together as it does for each alone.
n = 30;
L = tril(sparse(sin((1:n)' * (1:n)) .* (mod((1:n)' + 2 * (1:n), 3) == 1)), -1) + diag(sparse(2:n + 1));
B = cos((1:n)' * (1:11));
B(:, 3) = 0;
B(1:20, 9:11) = 0;
infinite = L;
infinite(25, 2) = Inf;
order = [2:2:n, 1:2:n];
for A = {L, L', L(order, :), L(order, order), infinite, L + 1i * speye(n)}
    together = A{1} \ B;
    for k = 1:size(B, 2)
        assert(isequaln(together(:, k), A{1} \ B(:, k)));
    end
end
assert(norm(L * (L \ B) - B) < 1e-12);

% So does a Cholesky factor that is large enough to have supernodes.
T = spdiags(ones(14, 1) * [-1, 2, -1], -1:1, 14, 14);
cube = kron(speye(196), T) + kron(speye(14), kron(T, speye(14))) + kron(T, speye(196));
C = cos((1:14^3)' * (1:5));
together = cube \ C;
assert(norm(cube * together - C, 1) < 1e-9);
helper_same(cube \ C(:, 1:2), together(:, 1:2), 1e-12);

L(4, 4) = 0;
warning('error', 'MATLAB:singularMatrix');
L \ B; % expect error: singular
