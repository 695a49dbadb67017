% Diagonals, triangles and special matrices.
A = [1 2 3; 4 5 6];
helper_same([diag(A); diag(A, 2); diag(A, -1); diag(A, 5)], [1; 5; 3; 4]);
helper_same(diag(int8([1 2]), -1), int8([0 0 0; 1 0 0; 0 2 0]));
helper_same(diag([Inf 2], 1), [0 Inf 0; 0 0 2; 0 0 0]);
helper_same([triu(A, 1), tril(A)], [0 2 3 1 0 0; 0 0 6 4 5 0]);
B = reshape(1:401^2, 401, 401);
helper_same(triu(B, 1) + diag(diag(B)) + tril(B, -1), B);
helper_same(kron([1 2; 3 4], [1 -1]), [1 -1 2 -2; 3 -3 4 -4]);
helper_same(kron(eye(2), B), blkdiag(B, B));
helper_same(toeplitz([1 2], [1 5 6]), [1 5 6; 2 1 5]);
helper_same(hankel([1 2], [2 3 4]), [1 2 3; 2 3 4]);
helper_same([vander([2 3 4]), pascal(3)], [4 2 1 1 1 1; 9 3 1 1 2 3; 16 4 1 1 3 6]);
helper_same(hilb(2), [1 1/2; 1/2 1/3]);
helper_same(magic(3), [8 1 6; 3 5 7; 4 9 2]);
helper_same(magic(4), [16 2 3 13; 5 11 10 8; 9 7 6 12; 4 14 15 1]);
for n = [5 6 8 10]
    M = magic(n);
    helper_same([sum(M), sum(M, 2)', trace(M), trace(flipud(M))], repmat(n * (n^2 + 1) / 2, 1, 2 * n + 2));
    helper_same(sort(M(:))', 1:n^2);
end
helper_same([isdiag(eye(2)), istriu(triu(A)), istril(A), issymmetric([0 1; -1 0], 'skew'), ishermitian([1 1i; 1i 1])], logical([1 1 0 1 0]));
helper_fails(@() triu(ones(2, 2, 2)), 'two dimensions');

assert(isequal(pascal(4, 1), [1 0 0 0; 1 -1 0 0; 1 -2 1 0; 1 -3 3 -1]));
assert(isequal(pascal(3, 2), [1 1 1; -2 -1 0; 1 0 0]) && isequal(pascal(4, 2)^3, eye(4)));
helper_same(toeplitz([1 2i 3]), [1 2i 3; -2i 1 2i; 3 -2i 1]);
helper_same({toeplitz(int8([1 2])), toeplitz('ab'), toeplitz([]), hankel(single([1 2]))}, ...
            {int8([1 2; 2 1]), ['ab'; 'ba'], [], single([1 2; 2 0])});
assert(issparse(toeplitz(sparse([2 -1 0]))) && isequal(toeplitz(sparse([2 -1])), [2 -1; -1 2]));

% A rotation, through each degree of expm's approximant.
for angle = [0.014, 0.25, 0.94, 2, 5, 30]
    helper_same(expm([0 -angle; angle 0]), [cos(angle), -sin(angle); sin(angle), cos(angle)], 8 * eps * max(angle, 1));
end
helper_same(expm([1 Inf; 0 1]), NaN(2));
