% Complex routines at sizes that leave each remainder of a vector. `memory/fenced` runs this too,
% since OpenBLAS reads beyond the vectors and rows of some.
rng(1);
for type = ["double", "single"]
    near = @(found, expected) helper_same(found, expected, 2000 * eps(type));
    for n = [6:14, 30, 34, 66, 130]
        A = cast(complex(randn(n), randn(n)), type);
        x = A(:, 1);
        wide = cast(complex(randn(n, 128), randn(n, 128)), type);
        y = cast(complex(randn(128, 1), randn(128, 1)), type);
        near(wide * y, sum(wide .* y.', 2));
        near(y.' * wide.', sum(wide .* y.', 2).');
        for B = {A, wide, wide.', A(1:3, :)}
            [U, S, V] = svd(B{1});
            near(U * S * V', B{1});
            near(svd(B{1}), diag(S));
            [Q, R, order] = qr(B{1}, 'vector');
            near(Q * R, B{1}(:, order));
        end
        [V, D] = eig(A);
        near(A * V, V * D);
        H = A' * A + n * eye(n);
        [V, D] = eig(H);
        near(H * V, V * D);
        [U, T] = schur(A);
        near(U * T * U', A);
        [L, D] = ldl(A + A');
        near(L * D * L', A + A');
        L = chol(H, 'lower');
        near(L * L', H);
        near(H * (H \ x), x);
        near(wide * (wide \ (wide * y)), wide * y);
    end
end
