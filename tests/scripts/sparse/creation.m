helper_is_sparse(sparse([1 2 2], [1 3 3], [4 5 6]), [4 0 0; 0 0 11]);
helper_is_sparse(sparse([1 1], [1 1], [1i -1i], 2, 2), zeros(2));
helper_is_sparse(sparse([2 2], 1, true, 2, 2, 10), logical([0 0; 1 0]));
helper_is_sparse(sparse([], [], [], 2, 3), zeros(2, 3));
helper_is_sparse(sparse(0, 3), zeros(0, 3));
helper_is_sparse(speye([2 3]), eye(2, 3));
helper_is_sparse(spalloc(2, 2, 4), zeros(2));
helper_is_sparse(spones([0 NaN; 2i 0]), [0 1; 1 0]);
helper_is_sparse(spfun(@(v) v + 1, sparse([0 2; -1 0])), [0 3; 0 0]);
helper_is_sparse(spconvert([1 2 3 4]), [0, 3 + 4i]);
helper_is_sparse(zeros(2, 3, 'like', speye(2)), zeros(2, 3));
helper_is_sparse(ones(1, 2, 'like', sparse(0)), [1 1]);
helper_is_sparse(eye(2, 'like', sparse(true)), logical(eye(2)));
helper_is_sparse(cast(int8([0 2]), 'like', speye(2)), [0 2]);
helper_is_sparse(blkdiag(speye(2), [1 2]), blkdiag(eye(2), [1 2]));
helper_is_sparse(accumarray([1 1; 2 3; 1 1], [1 2 3], [], [], [], true), [4 0 0; 0 0 2]);
helper_is_sparse(accumarray([1; 3; 1], [1 2 3], [4 1], @max, 0, true), [3; 0; 2; 0]);

B = reshape(1:9, 3, 3);
helper_is_sparse(spdiags(B, -1:1, 3, 3), [4 8 0; 1 5 9; 0 2 6]);
helper_is_sparse(spdiags(B, -1:1, 3, 4), [4 7 0 0; 2 5 8 0; 0 3 6 9]);
helper_is_sparse(spdiags([7; 8], 0, sparse([1 2; 3 4])), [7 2; 3 8]);
[bands, d] = spdiags(sparse([4 8 0; 1 5 9; 0 2 6]));
assert(isequal(bands, [1 4 0; 2 5 8; 0 6 9]) && isequal(d, [-1; 0; 1]));

R = sprand(20, 30, 0.1);
assert(nnz(R) == 60 && nzmax(R) == 60 && isequal(spones(sprandn(R)), spones(R)));
assert(isnumeric(R) && isfloat(R) && isa(R, 'double') && islogical(R > 0) && ~isobject(R));

helper_fails(@() sparse(0, 1, 1), 'positive integer');
helper_fails(@() sparse(1.5, 1, 1), 'positive integer');
helper_fails(@() sparse([1 2], [1 2 3], 1), 'same length');
helper_fails(@() sparse(3, 1, 1, 2, 2), 'exceeds');
helper_fails(@() sparse(ones(2, 2, 2)), 'two dimensions');
helper_fails(@() sparse(int8(1)), 'int8');
for position = [NaN, Inf, -1, 0.5, 2^60]
    helper_fails(@() sparse([1 2 position], 1, 1), 'positive integer');
end
assert(isequal(size(sparse([1 2^48], 3, 1)), [2^48, 3]));
