% Functions with one identity each.
helper_same([cotd(45), secd(60), cscd(30), acotd(1), asecd(2), acscd(2)], [1, 2, 2, 45, 60, 30], 1e-15);
helper_same([coth(acoth(2)), sech(asech(0.5)), csch(acsch(3))], [2, 0.5, 3], 1e-15);
assert(reallog(1) == 0 && realpow(-2, 2) == 4);
helper_fails(@() reallog(-1), 'complex');
helper_fails(@() realpow(-2, 0.5), 'complex');

[sn, cn, dn] = ellipj(0.7, [0, 1]);
helper_same([sn; cn; dn], [sin(0.7), tanh(0.7); cos(0.7), sech(0.7); 1, sech(0.7)], 1e-15);
[sn, ~, dn] = ellipj(ellipke(0.64) * [0.5, 1], 0.64);
helper_same([sn; dn], [1 / sqrt(1.6), 1; sqrt(0.6), 0.6], 1e-15);

A = [1, 2; 3, 4];
helper_same(polyvalm([1, 0, 2], A), A^2 + 2 * eye(2));
B = [A; 5, 7i];
[Q, R] = qr(B);
[Q, R] = qrupdate(Q, R, [1; 2; 3], [1i; -1]);
assert(istriu(R) && norm(Q' * Q - eye(3)) < 1e-14 && norm(Q * R - B - [1; 2; 3] * [-1i, -1]) < 1e-13);
S = sprandsym(30, 0.2, 1:30);
assert(issymmetric(S) && nnz(S) > 150 && nnz(S) < 270 && norm(eig(full(S)) - (1:30)') < 1e-12);
helper_same(cond(full(sprandsym(20, 0.3, 0.01, 1))), 100, 1e-10);

helper_same(quad2d(@(x, y) x .* y, 0, 1, 0, @(x) x), 1/8, 1e-9);
helper_same(dblquad(@(x, y, c) c * x * y^2, 0, 1, 0, 3, [], [], 2), 9, 1e-9);
helper_same(triplequad(@(x, y, z) x * y^2 * z^3, 0, 1, 0, 3, 0, 2), 18, 1e-9);
[X, Y, Z] = meshgrid(0:2, 0:2:6, [0, 3]);
helper_same(divergence(X, Y, Z, X, 2 * Y, 3 * Z), 6 + 0 * X);
[cx, cy, cz] = curl(X, Y, Z, Z, 2 * X, 3 * Y);
helper_same([cx(:), cy(:), cz(:)], repmat([3, 1, 2], 24, 1));

helper_same(num2hex(single(1)), '3f800000');
helper_same(hex2num({num2hex(-pi); '4'}), [-pi; 2]);
assert(license('test', 'MATLAB') && ~license('test', 'Signal_Toolbox') && ~usejava('jvm'));

A = [0, 1, 2; -3, 0, 1; 1, 1, 5];
B = [2, 0, 1; 0, 1, 0; 1, 0, 3];
for mode = {'real', 'complex'}
    [S, T, Q, Z, V] = qz(A, B, mode{1});
    assert(isreal(S) == strcmp(mode, 'real') && istriu(S) ~= isreal(S) && istriu(T));
    assert(norm([Q * A * Z - S, Q * B * Z - T, A * V - B * V .* ordeig(S, T).']) < 1e-13);
end
helper_same(round(sparse([0, pi; 0.004, 0]), 2), sparse([0, 3.14; 0, 0]));
helper_same(bsxfun(@mtimes, [1; 2], [3, 4]), [3, 4; 6, 8]);
assert(feval(fliplr(@abs), -1) == 1);
