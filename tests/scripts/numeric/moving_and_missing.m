% Sliding windows, gaps, groups and descriptive statistics.
x = [4, 8, 6, -1, NaN, 3];
helper_same(movmax(x, 3), [8, 8, 8, 6, 3, 3]);
helper_same(movmin(int8([4, 8, 6; 1, 0, 2]), [1, 0], 2), int8([4, 4, 6; 1, 0, 0]));
helper_same(movmedian(x, 3), [6, 6, 6, NaN, NaN, NaN]);
helper_same(movprod(x', 2, 'omitnan', 'Endpoints', 'discard'), [32; 48; -6; -1; 3]);
helper_same(movstd([1, 3, 7], 2, 1), [0, 1, 2]);

helper_same(rmmissing([1, NaN; 2, 3]), [2, 3]);
gappy = [NaN, 1, NaN, 5, NaN];
helper_same(fillmissing(gappy, 'linear'), [-1, 1, 3, 5, 7]);
helper_same(fillmissing(gappy, 'previous'), [NaN, 1, 1, 5, 5]);
helper_same(fillmissing([gappy; gappy]', 'constant', [0, 9]), [0, 9; 1, 1; 0, 9; 5, 5; 0, 9]);
[groups, keys] = findgroups([3; NaN; 1; 3]);
helper_same([groups; keys; splitapply(@sum, [1; 2; 3; 4], groups)], [2; NaN; 1; 2; 1; 3; 3; 5]);

y = [1, 2, 2, 7];
helper_same([range(y), iqr(y), moment(y, 2), mad(y), mad(y, 1), rmse(y, 3)], [6, 3, 5.5, 2, 0.5, sqrt(5.5)], 1e-15);
helper_same([skewness(y), kurtosis(y)], [13.5 / 5.5^1.5, 68.5 / 5.5^2], 1e-15);
helper_same(zscore([1, 5; 3, 5]), [-1, 0; 1, 0] / sqrt(2), 1e-15);
P = [0, 0; 3, 4; 0, 1];
helper_same(squareform(pdist(P, 'cityblock')), [0, 7, 1; 7, 0, 6; 1, 6, 0]);
[distance, nearest] = pdist2(P, [3, 5], 'euclidean', 'Smallest', 1);
assert(distance == 1 && nearest == 2);
[found, where] = ismembertol([0.1 + 0.2, 2], [1, 0.3]);
assert(isequal(found, [true, false]) && isequal(where, [2, 0]) && issortedrows([2, 1; 1, 1], -1));

p = [0, 1e-20, 0.3, 1];
helper_same(gammaincinv(p, 1), -log1p(-p), 1e-15);
helper_same(betaincinv(p, 1, 2, 'upper'), 1 - sqrt(p), 1e-15);

helper_same([hamming(3), hann(3), hanning(3), blackman(3), bartlett(3)], ...
            [0.08, 0, 0.5, 0, 0; 1, 1, 1, 1, 1; 0.08, 0, 0.5, 0, 0], 1e-15);
helper_same(hann(4, 'periodic'), [0; 0.5; 1; 0.5]);
helper_same(fftfilt([1, 2], y), filter([1, 2], 1, y), 1e-15);
helper_same(freqz([1, 2], [1, 0.5], 4, 'whole'), fft([1; 2], 4) ./ fft([1; 0.5], 4), 1e-15);
helper_same(sinc([0, 0.5, 3]), [1, 2 / pi, 0]);

% Long windows slide, and give what each window gives by itself.
x = round(20 * randn(400, 2));
x([7 150:180 555]) = NaN;
x(300) = Inf;
for k = {[4 5], [0 20], [100 70], [900 0]}
    windows = arrayfun(@(i) x(max(i - k{1}(1), 1):min(i + k{1}(2), end), :), (1:400)', 'UniformOutput', false);
    each = @(f) cell2mat(cellfun(f, windows, 'UniformOutput', false));
    helper_same(movmax(x, k{1}), each(@(w) max(w, [], 1)));
    helper_same(movmin(single(x'), k{1}, 2, 'includenan'), single(each(@(w) min(w, [], 1, 'includenan'))'));
    helper_same(movmedian(x, k{1}), each(@(w) median(w, 1)));
    helper_same(movmedian(x, k{1}, 'omitnan'), each(@(w) median(w, 1, 'omitnan')));
    helper_same(movsum(x, k{1}), each(@(w) sum(w, 1)));
    helper_same(movmean(x', k{1}, 2, 'omitnan'), each(@(w) mean(w, 1, 'omitnan'))');
end
helper_same(min(movsum([1e300, ones(1, 500)], [200 0])), 201);
helper_same(movmedian(int8(1:12), 10, 'Endpoints', 'discard'), int8([6 7 8]));
helper_same(movmax(zeros(0, 3), 20), zeros(0, 3));

% Long sets meet block by block.
[A, B] = deal([randi(3000, 1500, 1) / 7; NaN; Inf], [NaN; randi(3000, 1200, 1) / 7; Inf]);
[found, where] = ismembertol(A, B, 0.2, 'DataScale', 1);
[expected, first] = max(A == B' | abs(A - B') <= 0.2, [], 2);
helper_same({found, where}, {expected, first .* expected});
