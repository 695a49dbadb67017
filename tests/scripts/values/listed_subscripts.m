% Blocks that index vectors pick, of every element size, against the elements one by one.
rng(5);
rows = randperm(70, 60);
columns = randperm(50, 45);
for convert = {@double, @single, @uint8, @int16, @(A) A + 1i}
    A = convert{1}(randi(100, 70, 50, 2));
    places = rows' + 70 * (columns - 1);
    helper_same(A(rows, columns, 1), A(places));
    helper_same(A(rows, 5:44, 2), A(3500 + rows' + 70 * (4:43)));
    helper_same(A(20:-1:1, columns, 1), A((20:-1:1)' + 70 * (columns - 1)));
    helper_same(A(3, columns, [2 1]), A(3 + 70 * (columns - 1) + cat(3, 3500, 0)));
    B = A;
    B(rows, columns, 1) = A(rows, columns, 1) + 1;
    helper_same(B(places), A(places) + 1);
    B(rows, columns, 2) = 7;
    assert(all(B(3500 + places) == 7, 'all') && nnz(B ~= A) <= 2 * numel(places));
end

% The last of repeated positions wins.
x = zeros(3, 2);
x([1 3 1], :) = [1 2; 3 4; 5 6];
helper_same(x, [5 6; 0 0; 3 4]);

for bad = [0, -1, 1.5, 1 + eps, NaN, Inf]
    helper_fails(@() x([1 2 bad 3]), 'positive integers');
end
helper_fails(@() x([1 2 2^52]), 'exceeds');
helper_fails(@() x([1 2 1e300]), 'exceeds');
