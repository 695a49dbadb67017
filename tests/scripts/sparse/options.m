% The options of a function mean for a sparse matrix what they do for a full one.
A = [0 -4 NaN; 2 0 0; -3 1 5];
S = sparse(A);
calls = {@(X) max(X, [], 2, 'includenan'), @(X) min(X, X', 'includenan'), @(X) max(X, 1, 'omitnan'), ...
         @(X) max(X, [], 'ComparisonMethod', 'abs'), @(X) var(X, [1 2 3]), @(X) std(X, 'omitnan'), ...
         @(X) sum(X > 0, 'native'), @(X) cummax(X, 2), @cummin, @(X) round(X / 3, 1)};
for k = 1:numel(calls)
    helper_is_sparse(calls{k}(S), calls{k}(A));
end
[~, I] = max(S, [], 2, 'includenan');
helper_same(I, [3; 1; 3]);
helper_same(full(mode(sparse([1 0; 1 2; 0 0]))), [1 0]);
helper_same(fft(speye(2)), [1 1; 1 -1]);
helper_same(ifft(speye(2)), [1 1; 1 -1] / 2);
helper_same(num2str(speye(2)), num2str(eye(2)));
helper_is_sparse(eval(mat2str(S)), A);
warning('off', 'MATLAB:cond:SparseNotSupported');
helper_same(cond(sparse([1 0; 0 4])), 4);
[i, j, v] = find(S(3, :), 2, 'last');
helper_same([i; j; v], [1 1; 2 3; 1 5]);
helper_same(find(S, sparse(1)), 2);
helper_is_sparse(cholupdate(speye(2), [0; 0]), eye(2));
