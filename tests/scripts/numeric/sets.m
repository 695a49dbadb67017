% unique, ismember and set operations.
[C, ia, ic] = unique([9 2 9 5]);
helper_same({C, ia, ic}, {[2 5 9], [2; 4; 1], [3; 1; 3; 2]});
[C, ia, ic] = unique([9 2 9 5], 'stable');
helper_same({C, ia, ic}, {[9 2 5], [1; 2; 4], [1; 2; 1; 3]});
[~, ia] = unique([9 2 9 5], 'last');
helper_same(ia, [2; 4; 3]);
helper_same({unique([NaN 1; NaN 1]), unique([]), unique({'b', 'a', 'b'})}, {[1; NaN; NaN], zeros(0, 1), {'a', 'b'}});
helper_same(unique([1 2; 0 3; 1 2], 'rows'), [0 3; 1 2]);
x = mod((1:100003)' * 31, 1009);
helper_same(unique(x), (0:1008)');
[found, where] = ismember(x, [2000, 0:2:1008, 0:2:1008]);
helper_same({found, where}, {mod(x, 2) == 0, (x / 2 + 2) .* (mod(x, 2) == 0)});
[found, where] = ismember([5 NaN; 1 7], [7 5 5 NaN]);
helper_same({found, where}, {logical([1 0; 0 1]), [2 0; 0 1]});
helper_same([ismember('b', {'a', 'b'}), ismember(1, []), ismember([1 2], [2 1; 1 2], 'rows')], logical([1 0 1]));
big = bitshift(int64(1), 60);
helper_same(ismember(big + int64([0 1]), big + int64(1:20)), [false true]);
helper_same({union([3 1], [2 1]), setdiff([3 1 2], 2, 'stable'), setxor([3 1], [2 1])}, {[1 2 3], [3 1], [2 3]});
[C, ia, ib] = intersect([7 1 4], [4; 0; 7]);
helper_same([C, ia, ib], [4 3 1; 7 1 3]);

[~, last, groups] = unique([5 3 5], 'legacy');
assert(isequal(last, [2 3]) && isequal(groups, [2 1 2]));
helper_same(cellfun(@issorted, {[1 1 NaN NaN], [NaN 1], [1 NaN 2], int8([2; 1]), 5, zeros(1, 0)}), logical([1 0 0 0 1 1]));
