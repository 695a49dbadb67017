% Counting and accumulating by group.
helper_same(accumarray([1; 3; 1], [5 6 7]), [12; 0; 6]);
helper_same(accumarray([1 2; 2 1; 1 2], 1, [2 3]), [0 2 0; 1 0 0]);
helper_same(accumarray([1; 3; 1], [-5 -6 -7], [], @max), [-5; 0; -6]);
helper_same(accumarray([1; 3; 1], [5 6 7], [1 4], @mean, NaN), [6 NaN 6 NaN]);
helper_same(accumarray([2; 1; 2], [5 6 7], [], @(v) {v}), {6; [5; 7]});
helper_same(accumarray([1; 1], [1i 2]), 2 + 1i);
helper_fails(@() accumarray([1; 0], 1), 'range');
helper_fails(@() accumarray([1; 5], 1, [4 1]), 'range');
[counts, ~, bins] = histcounts([0 1 1.5 2 3 NaN], [0 1 2]);
helper_same({counts, bins}, {[1 3], [1 2 2 2 0 0]});
[counts, edges] = histcounts([1 2 2 4]);
helper_same({counts, edges}, {[1 2 0 1], 0.5:4.5});
[counts, edges] = histcounts([2 3 5 7 11 13 17 19 23 29], 6);
helper_same([counts, edges], [2 2 2 2 1 1, 0:4.9:29.4], 1e-15);
helper_same(histcounts([1 2 2 4], [0 2 6], 'Normalization', 'pdf'), [1/8 3/16]);
helper_same(histc([1 2 2 4 5], [1 2 4]), [1 2 1]);
[counts, centres] = hist([0 1 2 2 4], 2);
helper_same([counts, centres], [4 1 1 3]);
helper_same([discretize([0 1 2 3], 0:2); discretize([0 1 2 3], 0:2, 'IncludedEdge', 'right')], [1 2 2 NaN; 1 1 2 NaN]);
x = 0:199999;
helper_same(histcounts(x, 0:1000:200000), 1000 * ones(1, 200));
helper_same(histcounts(x, (0:400) .^ 2), [1:2:797, 800]);
helper_same(accumarray(mod(x, 1000)' + 1, x), 200 * (0:999)' + 19900000);

assert(isempty(histc(zeros(1, 0), zeros(1, 0))) && isempty(histc([1, 2], [])));
