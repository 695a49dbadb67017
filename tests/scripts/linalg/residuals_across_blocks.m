% Products, factorisations and transforms at sizes that cross the blocks of WebAssembly's own code
% for them. Nothing here may need a library there, so all norms are 1-norms.
rng(1, 'philox');
for like = {1, single(1), 1i, single(1i)}
    draw = @(m, n) cast(randn(m, n) + imag(like{1}) * 1i * randn(m, n), class(like{1}));
    unit = 40 * eps(class(like{1}));
    near = @(x, y, scale) assert(isa(x, class(y)) && norm(x - y, 1) <= unit * scale);

    for extents = [101 259 7; 1 300 5; 9 300 1; 3 2 1030]'
        A = draw(extents(1), extents(2));
        B = draw(extents(2), extents(3));
        C = reshape(sum(A .* reshape(B, [1 size(B)]), 2), size(A, 1), []);
        At = A'; Bt = B.';
        for product = {A * B, At' * B, A * Bt.', At' * Bt.'}
            near(product{1}, C, norm(A, 1) * norm(B, 1));
        end
    end

    A = draw(70, 70);
    b = draw(70, 3);
    S = A' * A + eye(70);
    for M = {A, S, triu(A) + 20 * eye(70), tril(A) + 20 * eye(70)}
        x = M{1} \ b;
        near(M{1} * x, b, norm(M{1}, 1) * norm(x, 1));
        estimate = rcond(M{1}) * norm(M{1}, 1) * norm(inv(M{1}), 1);
        assert(estimate > 0.99 && estimate < 4);
    end
    R = chol(S);
    near(R' * R, S, norm(S, 1));
    [~, pivot] = chol(S - diag([0 0 1e4 zeros(1, 67)]));
    assert(pivot == 3);
    near(det(A(1:2, 1:2)), A(1, 1) * A(2, 2) - A(1, 2) * A(2, 1), 10);
    near(det(A(1:6, 1:6)) * det(inv(A(1:6, 1:6))), ones(class(A)), 100);

    for M = {A(:, 1:40), A(1:40, :)}
        [L, U, P] = lu(M{1});
        near(L * U, P * M{1}, 10 * norm(M{1}, 1));
        [Q, R] = qr(M{1});
        near(Q * R, M{1}, norm(M{1}, 1));
        near(Q' * Q, eye(size(Q), class(Q)), 10);
        [Q, R, order] = qr(M{1}, 0);
        near(Q * R, M{1}(:, order), norm(M{1}, 1));
        assert(istriu(R) && issorted(abs(diag(R)), 'descend'));
    end
    T = A(:, 1:40);
    near(T' * (T * (T \ b)), T' * b, norm(T, 1) * norm(b, 1));

    for n = [2 3 8 30 31 37 128 221 222]
        x = draw(n, 2);
        F = cast(exp(-2i * pi * mod((0:n-1)' * (0:n-1), n) / n), class(x));
        near(fft(x), F * x, sqrt(n) * norm(x, 1));
        near(ifft(fft(x)), x, norm(x, 1));
    end
end
