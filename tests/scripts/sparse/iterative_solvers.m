A = helper_laplacian(5);
exact = sin(1:25)';
L = ichol(A);
restarted = @(A, b, varargin) gmres(A, b, 8, varargin{:});
for solver = {@pcg, @minres, @bicgstab, restarted, @lsqr}
    [x, flag, relres, ~, plain] = solver{1}(A, A * exact, 1e-10, 100);
    assert(flag == 0 && relres <= 1e-9 && norm(x - exact) < 1e-8);
    [x, flag, ~, ~, helped] = solver{1}(A, A * exact * 1i, 1e-10, 100, chol(A)', chol(A));
    assert(flag == 0 && norm(x - exact * 1i) < 1e-8 && numel(helped) == 2 && numel(plain) > 2);
    [x, flag] = solver{1}(A, A * exact, 1e-10, 100, L, L');
    assert(flag == 0 && norm(x - exact) < 1e-8);
    [~, flag, relres] = solver{1}(A, A * exact, 1e-10, 1);
    assert(flag == 1 && relres > 1e-10);
    [x, flag, ~, iter] = solver{1}(A, zeros(25, 1));
    assert(flag == 0 && ~any(x) && ~any(iter));
    [~, flag, ~, iter] = solver{1}(A, A * exact, [], [], [], [], exact);
    assert(flag == 0 && ~any(iter));
end

S = A + 0.5i * triu(A, 1);
[x, flag] = gmres(@(v) S * v, S * exact, [], 1e-12, 25);
assert(flag == 0 && norm(x - exact) < 1e-9);
indefinite = A - 3.5 * speye(25);
[x, flag] = minres(indefinite, indefinite * exact, 1e-12, 50);
assert(flag == 0 && norm(x - exact) < 1e-9);
[x, flag] = minres(@(v) sparse(A * v), A * exact, 1e-12, 50, @(r) r ./ diag(A));
assert(flag == 0 && ~issparse(x) && norm(x - exact) < 1e-9);
[~, flag] = pcg(-A, exact);
assert(flag == 4);
[x, flag] = lsqr([A; speye(25)], ones(50, 1), 1e-12, 50);
assert(flag == 0 && norm(x - [A; speye(25)] \ ones(50, 1)) < 1e-9);

x = pcg(2 * speye(3), ones(3, 1));
% expect: pcg converged at iteration 1 to a solution with relative residual 0.
