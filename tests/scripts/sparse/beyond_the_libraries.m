% What ARPACK and CHOLMOD do not take, or do not notice.
n = 600;
for spoilt = [NaN, Inf, NaN * 1i]
    A = spdiags([spoilt; (2:n)'], 0, n, n);
    helper_fails(@() eigs(A, 2), 'free of NaN and Inf');
    helper_fails(@() svds(A, 2), 'free of NaN and Inf');
end
helper_fails(@() eigs(@(x) x * eigs(speye(n), 1), n, 1), 'cannot call eigs');

% A starting vector may lie in the null space, which may be everything.
assert(isequal(eigs(sparse(n, n), 2), [0; 0]))
A = spdiags((0:n - 1)', 0, n, n);
assert(norm(eigs(A, 2, 'largestabs', 'StartVector', eye(n, 1)) - [n - 1; n - 2]) < 1e-8)

A = [2, 0, 0; 0, 3, NaN; 0, NaN, 5];
helper_fails(@() chol(sparse(A)), 'MATLAB:posdef');
[~, flag] = chol(sparse(A));
assert(flag > 0)
