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

% Rows of whole numbers, fractions and NaN in any mixture, against one stable sort for each column.
C = [mod((1:60)', 3) - 1, mod((1:60)' .^ 2, 4) / 2, mod((1:60)', 2) * 2e9, mod((1:60)', 5) * -5e8];
C([62, 70]) = NaN;
for columns = {1:4, [-1 3 -4], [4 -2 1], [3 4 -3 1], -2}
    wanted = (1:60)';
    for column = flip(columns{1})
        directions = {'ascend', 'descend'};
        [~, within] = sort(C(wanted, abs(column)), directions{1 + (column < 0)});
        wanted = wanted(within);
    end
    [B, order] = sortrows(C, columns{1});
    helper_same({B, order}, {C(wanted, :), wanted});
end
helper_same(sortrows(int8([1 -128; 1 127; 0 5]), {'ascend', 'descend'}), int8([0 5; 1 127; 1 -128]));
helper_same(sortrows(['ba'; 'ab'; 'bb'], 'descend'), ['bb'; 'ba'; 'ab']);
helper_same(sortrows([intmax('int64'); intmax('int64') - 1]), intmax('int64') - int64([1; 0]));
helper_same(sortrows(logical([1 0; 0 1])), logical([0 1; 1 0]));
helper_same({sortrows(zeros(0, 3)), sortrows(zeros(2, 0)), sortrows([2; 1], [])}, {zeros(0, 3), zeros(2, 0), [2; 1]});
helper_fails(@() sortrows([1 2], 3), 'from 1 to 2');
helper_fails(@() sortrows([1 2], 0), 'from 1 to 2');
helper_fails(@() sortrows([1 2], 'up'), 'option');
helper_same({unique({'b', '', 'ab', 'b'}), unique({'b', 'a'; 'a', 'B'}), unique({})}, {{'', 'ab', 'b'}, {'B'; 'a'; 'b'}, cell(0, 1)});
