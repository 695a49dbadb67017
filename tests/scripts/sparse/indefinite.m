% Sparse ldl reproduces the matrix, with its inertia, whatever pivots it needs.
rng(5);
K = kron(speye(12), spdiags([-1 2 -1], -1:1, 12, 12));
K = K + kron(K(1:12, 1:12), speye(12));
B = sprandn(40, 144, 0.05) + speye(40, 144);
R = sprandn(90, 90, 0.05);
hollow = triu(R, 1) + triu(R, 1)';
for A = {K, K - 2.1 * speye(144), [K, B'; B, sparse(40, 40)], hollow, sparse([0 1; 1 0]), ...
         sparse(3, 3), sparse(0, 0), sparse(-2)}
    S = A{1};
    n = size(S, 1);
    [L, D, p] = ldl(tril(S), 'vector');
    assert(issparse(L) && istril(L) && all(diag(L) == 1) && isequal(sort(p), 1:n));
    assert(issymmetric(D) && nnz(triu(D, 2)) == 0);
    assert(norm(L * D * L' - S(p, p), 1) <= 1e-11 * norm(S, 1));
    assert(sum(eig(full(D)) < -1e-9) == sum(eig(full(S)) < -1e-9));
    [U, D, P, scales] = ldl(triu(S), 0.5, 'upper');
    assert(norm(U' * D * U - P' * scales * S * scales * P, 1) <= 1e-13 * n);
    [L, D] = ldl(S);
    assert(norm(L * D * L' - S, 1) <= 1e-11 * norm(S, 1));
end
helper_fails(@() ldl(sparse([1 1i; -1i 1])), 'must be real');

% Fronts wider than a panel, and pivots that must wait, keep L within the threshold's bound.
R = sprandn(400, 400, 0.02);
hollow = triu(R, 1) + triu(R, 1)';
for A = {hollow, hollow + 1e-9 * speye(400), [speye(400) * 1e-3, R; R', sparse(400, 400)]}
    [L, D, P, scales] = ldl(A{1}, 0.1);
    assert(istril(L) && max(abs(L(:))) <= 10);
    assert(norm(L * D * L' - P' * scales * A{1} * scales * P, 1) <= 1e-10);
end
[~, D] = ldl(sparse([0 Inf 1; Inf 0 NaN; 1 NaN 0]));
assert(isequal(size(D), [3 3]));
