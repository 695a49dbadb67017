function X = sinter_sparse_mldivide(A, B)
% X = sinter_sparse_mldivide(A, B)
% A \ B for sparse matrices. The result is sparse if both are.
if isscalar(A)
    X = A .\ B;
elseif ~issparse(A)
    X = A \ full(B);
elseif ~issparse(B)
    X = solve(A, B);
elseif isequal(size(A), size(B, [1, 1])) && nnz(A) == size(A, 1) && isdiag(A)
    [i, j, v] = sinter_entries(B);
    pivots = nonzeros(A);
    X = sparse(i, j, v ./ pivots(i), size(B, 1), size(B, 2));
else
    X = sinter_by_column_blocks(@(block) solve(A, block), B);
end
end

function X = solve(A, B)
[X, estimate, rank, tolerance] = sinter_solve_sparse(A, B);
if estimate == 0
    warning('MATLAB:singularMatrix', 'Matrix is singular to working precision.');
elseif ~(estimate >= eps)
    warning('MATLAB:nearlySingularMatrix', ['Matrix is close to singular or badly scaled. ', ...
            'Results may be inaccurate. RCOND = %e.'], estimate);
elseif rank < min(size(A))
    warning('MATLAB:rankDeficientMatrix', 'Rank deficient, rank = %d, tol = %e.', rank, tolerance);
end
end
