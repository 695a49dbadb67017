% Clusters, tables of counts, and samples.
rng(4);
X = [0, 0; 0, 2; 10, 0; 10, 2; 10, 7; NaN, 1];
[groups, centres, sums, D] = kmeans(X, [], 'Start', [1, 1; 8, 1]);
helper_same(groups, [1; 1; 2; 2; 2; NaN]);
helper_same(centres, [0, 1; 10, 3]);
helper_same(sums, [2; 26]);
helper_same(D(1, :), [1, 109]);
[~, centres, sums] = kmeans(X, 2, 'Distance', 'cityblock', 'Replicates', 10);
helper_same(sortrows(centres), [0, 1; 10, 2]);
helper_same(sort(sums), [2; 7]);
helper_same(unique(kmeans(ones(5, 2), 3)), (1:3)');
helper_fails(@() kmeans(X, 6), 'stats:kmeans:InvalidK');

helper_same(tabulate([4, 1, 4, NaN, 4]), [1, 1, 25; 2, 0, 0; 3, 0, 0; 4, 3, 75]);
helper_same(tabulate([0.5, -1]), [-1, 1, 50; 0.5, 1, 50]);
helper_same(tabulate({'b', 'a', 'b', 'b'}), {'b', 3, 75; 'a', 1, 25});
tabulate([true, true]);
% expect:   Value    Count   Percent
% expect:       1        2   100.00%

helper_same(sort(ceil(6 * lhsdesign(6, 3))), repmat((1:6)', 1, 3));
helper_same(sort(lhsdesign(2, 1, 'Smooth', 'off')), [0.25; 0.75]);

square = magic(4);
[sample, picks] = datasample(square, 4, 'Replace', false);
helper_same(sort(picks), 1:4);
helper_same(sample, square(picks, :));
helper_same(datasample([5, 6, 7], 3, 'Weights', [0, 1, 0]), [6, 6, 6]);
helper_same(sort(datasample([5, 6, 7], 2, 'Weights', [1, 0, 9], 'Replace', false)), [5, 7]);

% With one degree of freedom, half of the draws lie within 1 of the centre.
assert(abs(mean(abs(trnd(1, 1e5, 1)) < 1) - 0.5) < 0.01);
assert(abs(var(trnd(Inf, 1e5, 1)) - 1) < 0.03 && isnan(trnd(0)));
