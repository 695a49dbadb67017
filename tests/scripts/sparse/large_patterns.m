% The paths that only long columns, wide matrices and repeated reads take agree with full arrays.
rng(3);
for height = [7, 300, 5000]
    [i, j] = deal(randi(height, 4000, 1), randi(3, 4000, 1));
    for v = [randi(9, 4000, 1) - 5, complex(randi(3, 4000, 1) - 2, randi(3, 4000, 1) - 2)]
        A = accumarray([i, j], v, [height, 3]);
        S = sparse(i, j, v, height, 3);
        helper_is_sparse(S, A);
        for rows = {randperm(height), randperm(height, 5), randi(height, 1, 900), height:-2:1, 3:6}
            helper_is_sparse(S(rows{1}, [3 1]), A(rows{1}, [3 1]));
        end
    end
end

% Repeats are added in their order.
assert(full(sparse([1 2 1 1], 1, [1e16, 5, 1, -1e16])) == [0; 5]);
assert(nnz(sparse([2^40, 1, 2^40], 1, [1 2 -1])) == 1);

A = (rand(400) < 0.02) .* randi(9, 400);
S = sparse(A);
for k = 1:8
    helper_is_sparse(S(k, :), A(k, :));
    helper_is_sparse(S([k, 9, k], end:-1:2), A([k, 9, k], end:-1:2));
end
[S(2, 5), A(2, 5)] = deal(77);
helper_is_sparse(S(2, :), A(2, :));
helper_is_sparse(S * S, A * A);
helper_is_sparse(S .* S', A .* A');
helper_is_sparse(S - S, zeros(400));
helper_is_sparse(sparse([Inf 0 2]) .* sparse([0 NaN 3]), [NaN NaN 6]);

A = [NaN 0 0; 0 0 2i];
for dims = {1, 2, 3, [1 2], 'all'}
    helper_is_sparse(any(sparse(A), dims{1}), any(A, dims{1}));
end
helper_is_sparse(any(sparse(0, 0)), false);
helper_is_sparse(spdiags([1 2 3; 4 5 6], [0 1 0], 2, 3), [4 2 0; 0 10 5]);
helper_is_sparse(spdiags([1i; 2; 3], [1, -9], 3, 3), [0 2 0; 0 0 3; 0 0 0]);
helper_fails(@() spdiags([1; 2], 0, 3, 3), 'MATLAB:spdiags:InvalidSizeBFourInput');
