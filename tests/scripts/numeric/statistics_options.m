% Correlations, against SciPy.
x = [1 2 3 4 5 6]';
y = [2 1 4 4 7 5]';
[R, P, low, high] = corrcoef(x, y);
helper_same([R(2), P(2), low(2), high(2)], ...
            [0.825430023485026 0.0430520332527095 0.0420121197100925 0.980300617769259], 1e-12);
helper_same([diag(R), diag(P), diag(low)], ones(2, 3));
helper_same(corrcoef([x, y; NaN, 1], 'Rows', 'complete'), R);
[r, p] = corr([x; 1], [y, x; NaN, 1], 'Rows', 'pairwise');
helper_same([r, p(1)], [R(2), 1, P(2)], 1e-12);
helper_same(corr(x, y, 'Type', 'Spearman'), 0.869656553478673, 1e-12);
helper_fails(@() corr(x, y, 'Type', 'Gini'), 'Gini');

v = [1 2 4 9];
[N, centre, scale] = normalize(v, 'zscore', 'robust');
helper_same({N, centre, scale}, {(v - 3) / 1.5, 3, 1.5});
helper_same(normalize(v, 'medianiqr'), (v - 3) / 5);
helper_same(normalize(v, 'center', 'median', 'scale', 2), (v - 3) / 2);
[N, centre, scale] = normalize(v, 'range', [-1 1]);
helper_same((v - centre) / scale, N);
helper_fails(@() normalize(v, 'range', 'scale'), 'combined');

B = reshape([1 1 2 5 1 3 5 2], 2, 2, 2);
[M, F, C] = mode(B, [1 3]);
helper_same({M, F, C}, {[1 2], [3 2], {1, [2; 5]}});
helper_same(prctile(B, [0 100], [3 1]), [1 2; 3 5]);
helper_same(movsum(v, 3, 'Endpoints', 10), [13 7 15 23]);
helper_same(movmean(v', [1 0], 'Endpoints', 'fill'), [NaN; 1.5; 3; 6.5]);

assert(issorted([1 1 2 NaN]) && ~issorted([1 1 2], 'strictascend'));
assert(issorted([1 3; 2 2], 'strictmonotonic') && ~issorted([1 NaN], 'strictascend'));
assert(issorted([NaN 1], 'MissingPlacement', 'first') && issorted({'b', 'a'}, 'descend'));
helper_same(sortrows([2 0; NaN 1], 1, 'MissingPlacement', 'first'), [NaN 1; 2 0]);
helper_same(sortrows({2, 'a'; 1, 'b'}), {1, 'b'; 2, 'a'});
helper_same(maxk([-5 NaN 1 3], 2, 'ComparisonMethod', 'abs'), [-5 3]);
helper_same(union([], {'a'}), {'a'});
helper_fails(@() accumarray([1.5; 1], 1), 'accumarray');
