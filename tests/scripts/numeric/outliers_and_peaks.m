A = [57 59 60 100 59 58 57 58 300 61 62 60 62 58 57];
[tf, low, high, centre] = isoutlier(A);
helper_same(find(tf), [4 9]);
helper_same([low, centre, high], 59 + [-6 0 6] * 1.482602218505602, 1e-14);
helper_same(find(isoutlier(A, 'mean')), 9);
helper_same(find(isoutlier(A, 'mean', 'ThresholdFactor', 4)), zeros(1, 0));
helper_same(find(isoutlier(A', 'quartiles')), [4; 9]);
helper_same(find(isoutlier(1:10, 'percentiles', [10 90])), [1 10]);
helper_same(find(isoutlier([1:6, 40, 8:12], 'movmedian', 5)), 7);
helper_same(isoutlier([A; flip(A)], 2), [tf; flip(tf)]);
helper_same(isoutlier([1 NaN 2 Inf 1 2]), logical([0 0 0 1 0 0]));
helper_fails(@() isoutlier(A, 'gesd'), 'supports only');
helper_fails(@() isoutlier(A, 'movmean'), 'A window must follow');
helper_same(rmoutliers(A), A(~tf));
helper_same(rmoutliers([A; 1:15]'), [A(~tf); find(~tf)]');
helper_same(filloutliers(A, 'linear'), [A(1:3), 59.5, A(5:8), 59.5, A(10:end)]);
helper_same(filloutliers(A, 'center'), A + tf .* (59 - A));
helper_same(filloutliers(A, 'clip'), min(A, high));
helper_same(filloutliers(A, 0), A .* ~tf);
helper_same(movmad([4 8 6 -1 -2 -3 -1 3 4 5], 3), [2 2 2 1 1 1 2 1 1 0.5]);

y = [0 2 1 5 5 0 3 2.5 4 1];
[tf, prominence] = islocalmax(y);
helper_same(find(tf), [2 4 7 9]);
helper_same(prominence, [0 1 0 5 5 0 0.5 0 3 0]);
helper_same(find(islocalmax(y, 'FlatSelection', 'all', 'MinProminence', 2)), [4 5 9]);
helper_same(find(islocalmax(y, 'MinSeparation', 2)), [4 9]);
helper_same(find(islocalmax(y', 'MaxNumExtrema', 1, 'FlatSelection', 'last')), 5);
helper_same(islocalmin([-y; -y], 2), [tf; tf]);
helper_same(islocalmax([1 3 NaN 2]), logical([0 1 0 0]));
for flat = {[], 1, [1 2], [1 2 3], [NaN NaN NaN]}
    helper_same(islocalmax(flat{1}), false(size(flat{1})));
end

% The widths are SciPy's.
[heights, places, widths, prominence] = findpeaks(y);
helper_same([heights; places; prominence], [2 5 3 4; 2 4 7 9; 1 5 0.5 3]);
helper_same(widths, [0.75 2.125 7 / 12 1.5], 1e-15);
[heights, places] = findpeaks(y', 10, 'MinPeakDistance', 0.25, 'SortStr', 'ascend');
helper_same([heights, places], [4 0.8; 5 0.3]);
helper_same(findpeaks(y, 'MinPeakHeight', 2, 'NPeaks', 2), [5 3]);
helper_same(findpeaks(y, 'MinPeakProminence', 1, 'MaxPeakWidth', 2), [2 4]);
helper_same(findpeaks(1:5), zeros(1, 0));

helper_same(standardizeMissing([1 -99 3], -99), [1 NaN 3]);
T = standardizeMissing(table([1; -99], ["n/a"; "b"], {'a'; 'n/a'}), {-99, 'n/a'});
helper_same(ismissing(T), logical([0 1 0; 1 0 1]));
helper_same(mape([1 5], [2 4]), 37.5);
helper_same([geomean([2 8]), harmmean([2 6])], [4 3], 1e-15);
helper_same(clip([-2 0.5 NaN 3], 0, 1), [0 0.5 NaN 1]);
helper_same(clip(int8([-5 5]), -1, 200), int8([-1 5]));
assert(allunique([1 2 NaN NaN]) && ~allunique([1 2; 3 1]) && allunique([1 2; 3 1], 'rows'));
