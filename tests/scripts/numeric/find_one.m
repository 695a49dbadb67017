% One element is found from either end, in stored numbers, stored masks and pending ones.
for n = [7, 5000]
    x = zeros(n, 1);
    x([2, n - 2]) = [5, NaN];
    mask = x ~= 0;
    assert(nnz(mask) == 2);
    assert(find(x, 1, 'last') == n - 2 && find(mask, 1, 'last') == n - 2);
    assert(find(x > 1, 1, 'last') == 2 && find(x + 1 ~= 1, 1) == 2);
    assert(isequal(size(find(x > 9, 1, 'last')), [0, 1]));
    assert(isequal(size(find(zeros(1, n), 1, 'last')), [1, 0]));
end
assert(isequal(repelem(1:5, [0, 2, 0, 1, 0]), [2, 2, 4]));
assert(isequal(size(repelem(1:2, [0, 0])), [1, 0]));
