% Random assignments keep a sparse matrix equal to a full one.
rng(1);
A = zeros(4, 5);
S = sparse(A);
for trip = 1:60
    i = randi(size(A, 1) + (trip == 30), 1, randi(4));
    j = randi(size(A, 2) + (trip > 50), 1, randi(4));
    k = randi(numel(A), 1, randi(6));
    block = randi([-1 1], numel(i), numel(j)) * 1i ^ (mod(trip, 7) == 0);
    A(i, j) = block;
    S(i, j) = block;
    helper_is_sparse(S, A);
    A(k) = mod(k + trip, 3);
    S(k) = sparse(mod(k + trip, 3));
    A(:, j(1)) = mod(trip, 2);
    S(:, j(1)) = mod(trip, 2);
    helper_is_sparse(S, A);
end

copy = S;
S(S ~= 0) = 7;
helper_is_sparse(S, 7 * (A ~= 0));
helper_is_sparse(copy, A);
S = sparse([1i 0]);
S(1) = 2;
S(4) = 1;
helper_is_sparse(S, [2 0 0 1]);
S(:) = S(end:-1:1);
S(2) = [];
helper_is_sparse(S, [1 0 2]);
S = sparse(magic(3));
S(2, :) = [];
S(:, [1 3]) = [];
helper_is_sparse(S, [1; 9]);

F = zeros(2);
F(:, 1) = S;
assert(~issparse(F) && isequal(F, [1 0; 9 0]));
holder.made(:, 2) = S;
helper_is_sparse(holder.made, [0 1; 0 9]);
try
    S(:, 1:2) = ones(3);
catch
end
helper_is_sparse(S, [1; 9]);

% Rows whose columns gain entries, lose them or stay as they are.
F = [1 0 0 2 0; 0 0 3 0 0; 4 0 5 0 6];
S = sparse(F);
[F(1, :), S(1, :)] = deal([0 7 0 8 0]);
[F([3 2], [5 1 5]), S([3 2], [5 1 5])] = deal([9 0 0; 9 1 0]);
helper_same(full(S), F);
[F(2, :), S(2, :)] = deal(0);
[F(2, :), S(2, :)] = deal(0);
helper_same({full(S), nnz(S)}, {F, 3});
