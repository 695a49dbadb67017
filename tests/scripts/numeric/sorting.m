% Sorting is stable, for every class and direction.
[s, order] = sort([3 NaN 1 3 -Inf]);
helper_same([s; order], [-Inf 1 3 3 NaN; 5 3 1 4 2]);
[s, order] = sort([3 NaN 1 3 -Inf], 'descend');
helper_same([s; order], [NaN 3 3 1 -Inf; 2 1 4 3 5]);
helper_same(1 ./ sort([0 -0 0]), [Inf -Inf Inf]);
helper_same(sort(int8([3 -1; 2 5]), 2), int8([-1 3; 2 5]));
helper_same({sort('cab'), sort([true false]), sort([]), sort([2 1], 3)}, {'abc', [false true], [], [2 1]});
helper_same(sort([2, -1, 1i; 1, 3, -1i], 2), [1i, -1, 2; -1i, 1, 3]);
helper_same(sort([-3 1 2], 'ComparisonMethod', 'abs'), [1 2 -3]);
[s, order] = sort({'pear', 'Fig', 'pea', 'Fig'});
helper_same({s, order}, {{'Fig', 'Fig', 'pea', 'pear'}, [2 4 3 1]});
n = 100003;
x = mod((1:n)' * 7919, n);
[s, order] = sort(x);
helper_same([s, x(order)], [0:n-1; 0:n-1]');
[B, order] = sortrows([2 1; 1 5; 2 0; 1 5], [1 -2]);
helper_same([B, order], [1 5 2; 1 5 4; 2 1 1; 2 0 3]);
helper_same([issorted(s), issorted(x), issorted([3 2], 'descend'), issorted(B, 'rows')], logical([1 0 1 0]));
[top, order] = maxk([4 NaN 9 1], 2);
helper_same([top, order, mink(x, 2)'], [9 4 3 1 0 1]);
helper_fails(@() sort(x, 'up'), 'option');

% Many short rows, and rows of small whole numbers, have their own methods.
A = reshape(mod((1:3600) .^ 2, 7) - 3, 600, 3, 2);
A([5, 605, 9]) = [NaN, -0, NaN];
for direction = {'ascend', 'descend'}
    [across, order] = sort(A, 2, direction{1});
    [down, wanted] = sort(permute(A, [2, 1, 3]), 1, direction{1});
    assert(isequaln(1 ./ across, 1 ./ permute(down, [2, 1, 3])) && isequal(order, permute(wanted, [2, 1, 3])));
end
assert(isequal(sort(int8(A(:, :, 2)), 2), int8(sort(A(:, :, 2), 2))));
B = mod(reshape((1:2000) .^ 2, 400, 5), 11) * 1e7;
[~, order] = sortrows(B, [2, 1, 5, 4, 3]);
[~, wanted] = sortrows(B - 0.5, [2, 1, 5, 4, 3]);
assert(isequal(order, wanted));
