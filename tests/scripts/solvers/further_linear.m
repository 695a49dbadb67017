% Factorisations that are changed or kept, pages, and two more iterative solvers.
A = [0, 1, 2, 1; -3, 0, 1, 0; 1, 1, 5, 2; 0, 1, 0, -4];
b = (1:4)';
[U, T] = schur(A);
for region = {'lhp', 'rhp'}
    [U, T] = ordschur(U, T, region{1});
    signs = sign(real(ordeig(T))) * (-1) ^ strcmp(region, 'rhp');
    assert(issorted(signs) && norm(U * T * U' - A) < 1e-13);
end
[Q, R] = qr(A);
[Q, R] = qrdelete(Q, R, 2);
assert(istriu(R) && norm(Q * R - A(:, [1, 3, 4])) < 1e-13);
[Q, R] = qrinsert(Q, R, 2, A(:, 2));
helper_same(Q * R, A, 1e-14);
helper_same(decomposition(sparse(A)) \ b, A \ b, 1e-14);
helper_same(b' / decomposition(A, 'qr'), b' / A, 1e-14);
helper_same(decomposition(sparse(A' * A), 'chol') \ b, A' * A \ b, 1e-13);
helper_same(pagemldivide(cat(3, A, 2 * A), b), pagemtimes(pageinv(cat(3, A, 2 * A)), b), 1e-14);
helper_same(tensorprod(A, b, 1), A' * b);
assert(isequal(size(tensorprod(b, A)), [4, 1, 4, 4]) && tensorprod(b, b, 'all') == 30);
for solver = {@bicg, @cgs}
    [x, flag] = solver{1}(A + 9i * eye(4), b, 1e-12, 10, diag(1:4));
    assert(flag == 0 && norm((A + 9i * eye(4)) * x - b) < 1e-10);
end

quiet = optimset('Display', 'off', 'MaxFunEvals', 1000);
[x, ~, flag, ~, ~, H] = fminunc(@(x) 100 * (x(2) - x(1)^2)^2 + (1 - x(1))^2, [-1.2, 1], quiet);
assert(flag > 0 && norm(x - 1) < 1e-3 && norm(H - [802, -400; -400, 200]) < 2);
x = fminunc(@(x) deal(sum((A * x - b) .^ 2), 2 * A' * (A * x - b)), 0 * b, optimset(quiet, 'GradObj', 'on'));
helper_same(x, A \ b, 1e-4);

helper_same(dmperm(sparse([1, 1, 1; 1, 0, 0; 0, 1, 0])), [2, 3, 1]);
assert(sprank(sparse([1, 1, 1; 1, 0, 0; 1, 0, 0])) == 2);
