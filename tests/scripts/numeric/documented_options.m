% Options that Octave lacks, against values worked out by hand.
[M, I] = max([1 -3 3 2], [], 'ComparisonMethod', 'abs');
assert(M == -3 && I == 2);
[M, I] = min([1+1i, -3, 2; 1-1i, NaN, 1], [], 1, 'ComparisonMethod', 'real');
helper_same(M, [1-1i, -3, 1]);
helper_same(I, [2 1 2]);
[M, I] = max([1 NaN; -4 2], [], 'all', 'includenan', 'linear', 'ComparisonMethod', 'abs');
assert(isnan(M) && I == 3);
helper_same(max(int8([1 -3]), [2; -2], 'ComparisonMethod', 'abs'), int8([2 -3; -2 -3]));
helper_same(min([4 5], [], 'ComparisonMethod', 'auto'), 4);
helper_fails(@() max(1:3, [], 'ComparisonMethod', 'size'), 'size');

helper_same(mean([1 2 4], 'Weights', [2 1 1]), 2);
helper_same(mean([1 NaN; 4 6], 2, 'omitnan', 'Weights', [1 1; 3 1]), [1; 4.5]);
helper_same(median([5 1 3], 'Weights', [3 1 1]), 5);
helper_same(median([4 1 3 2; 1 NaN 2 9]', 'omitnan', 'Weights', ones(4, 1)), [2.5 2]);
helper_same(median([1 NaN], 'Weights', [1 1]), NaN);
helper_same(var([1 2; 3 4], [1 0; 0 1], [1 2]), 2.25);
helper_fails(@() mean(1:3, 'Weights', [1 -1 1]), 'at least 0');
helper_fails(@() mean(1:3, 'Weights', [1 1]), 'a weight for each');
helper_fails(@() sum(1:3, 'Weights', 1:3), 'Sinter:unknownOption');

[N, edges] = histcounts([1 2 2 100], 'BinMethod', 'integers');
assert(isequal(edges, 0.5:100.5) && N(2) == 2);
[~, edges] = histcounts(1:9, 'BinMethod', 'integers', 'BinLimits', [2 4]);
helper_same(edges, [2 2.5 3.5 4]);
helper_same(histcounts(0.5:15.5, 'BinMethod', 'sqrt', 'BinLimits', [0 16]), [4 4 4 4]);
[~, edges] = histcounts(0:15, 'BinMethod', 'sturges');
helper_same(edges, 0:3:15);
[~, edges] = histcounts(1:27, 'BinMethod', 'fd');
helper_same(edges, 0:10:30);
helper_fails(@() histcounts(1:9, 3, 'BinMethod', 'fd'), 'BinMethod');

helper_same(movsum(1:5, 2, 'SamplePoints', [1 2 4 5 9]), [1 3 3 7 5]);
helper_same(movmean([1 NaN 3; 2 4 6], [0 2], 2, 'omitnan', 'SamplePoints', [0 1 3]), [1 3 3; 3 5 6]);
helper_same(movsum(single(1:6), 4, 'SamplePoints', 1:6), movsum(single(1:6), 4));
helper_same(movsum(1:4, 2.5), [3 6 9 7]);

[x, y] = deal((1:5)', [1 3 2 5 4]');
[R, P] = corr(x, y, 'Type', 'Kendall');
helper_same([R, P], [0.6, 28 / 120], 1e-15);
[R, P] = corr(x, y, 'Type', 'Spearman', 'Tail', 'right');
helper_same([R, P], [0.8, 8 / 120], 1e-15);
[~, P] = corr((1:12)', [2 1 3:12]', 'Type', 'Kendall', 'Tail', 'right');
helper_same(P, 12 / factorial(12), 1e-14);
helper_same(corr([1 1 2]', [1 2 3]', 'Type', 'Kendall'), 2 / sqrt(6), 1e-15);
[~, both] = corr(x, y);
[~, left] = corr(x, y, 'Tail', 'left');
helper_same(left, 1 - both / 2, 1e-15);
helper_same(corr(x, y, 'Weights', [2 1 1 1 1]'), corr(x([1, 1:5]), y([1, 1:5])), 1e-15);

helper_same(prctile(1:5, 30, 'Method', 'inclusive'), 2.2, 1e-15);
helper_same(quantile([1 2; 3 4], 0.3, 'all', 'Method', 'exclusive'), 1.5, 1e-15);
helper_same(unique([NaN 1 NaN], 'TreatMissingAsDistinct', false), [1 NaN]);
[~, where] = ismember([2 7], [2 5 2], 'legacy');
helper_same(where, [3 0]);
[C, from_a, from_b] = intersect([1 2 2], [2; 3; 2], 'legacy');
assert(isequal([C, from_a, from_b], [2 3 3]));
helper_same(union([1; 2], [2 3], 'legacy'), [1 2 3]);

ties = [-2.5 -1.5 0.5 1.5 0.4];
helper_same(round(ties, 'TieBreaker', 'even'), [-2 -2 0 2 0]);
helper_same(round(ties, 'TieBreaker', 'odd'), [-3 -1 1 1 0]);
helper_same(round(ties, 'TieBreaker', 'tozero'), [-2 -1 0 1 0]);
helper_same(round(ties, 'TieBreaker', 'plusinf'), [-2 -1 1 2 0]);
helper_same(round(0.125 + 0.375i, 2, 'TieBreaker', 'minusinf'), 0.12 + 0.37i);

helper_same(bitshift(255, 1, 'uint8'), 254);
helper_same(bitand(-1, 5, 'int8'), 5);
helper_same(bitget(-1, 8, 'int8'), 1);
helper_same(bitset(0, 8, 'int8'), -128);
helper_fails(@() bitor(300, 1, 'uint8'), 'must fit uint8');

helper_same(perms([1 1 2], 'unique'), [2 1 1; 1 2 1; 1 1 2]);
helper_same(hilb(2, 'single'), single([1 1/2; 1/2 1/3]));
helper_same(pascal(2, 'single'), single([1 1; 1 2]));
for shape = {'full', 'same', 'valid'}
    b = conv([1 2 3 5], [4 1 2], shape{1});
    [q, r] = deconv(b, [4 1 2], shape{1}, 'Method', 'least-squares');
    helper_same(conv(q, [4 1 2], shape{1}), b, 1e-14);
    assert(numel(q) == 4 && norm(r) < 1e-13);
end
helper_same(lsqnonneg(struct('C', eye(2), 'd', [2; -1], 'solver', 'lsqnonneg')), [2; 0]);
[~, ~, ~, converged] = lsqnonneg(eye(3), [1; 2; 3], optimset('MaxIter', 1));
assert(converged == 0);
helper_same(integral(@(x) x ^ 2, 0, 3, 'Vectorized', false), 9, 1e-12);
z = randn(1e4, 1, 'like', 1i);
assert(~isreal(z) && abs(var(z) - 1) < 0.05);

[C, R] = qr([1 2; 3 4; 5 7], [1; 2; 4], 'econ');
helper_same(R \ C, [1 2; 3 4; 5 7] \ [1; 2; 4], 1e-13);
helper_same(typecast(uint8([1 1]), 'like', int16(0)), int16(257));
corners = [0 0; 1 0; 0 1; 2 3];
helper_same(delaunayn(corners, {'Qt', 'Qbb Qc'}), delaunayn(corners));
helper_fails(@() convhulln(corners, {'QJ'}), 'QJ');
assert(contains(evalc('eigs(speye(3), 1, ''lm'', ''Display'', true);'), '1 of 1'));
[tmp1, tmp2, tmp_kept] = deal(0);
helper_same(who('-regexp', '^tmp\d'), {'tmp1'; 'tmp2'});
clearvars -regexp ^tmp -except tmp_k*
helper_same(who('tmp*'), {'tmp_kept'});
