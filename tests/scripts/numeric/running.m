% Running totals and differences.
helper_same([cumsum([1 2; 3 4]), cumprod([1 2; 3 4], 2)], [1 2 1 2; 4 6 3 12]);
helper_same(cumsum([1 NaN 2], 'reverse', 'omitnan'), [3 2 2]);
helper_same([cummax([NaN 1 NaN 0]); cummin([2 NaN 1 0], 'includenan')], [NaN 1 1 1; 2 NaN NaN NaN]);
helper_same(cumsum(int8([100 100 -100])), int8([100 127 27]));
helper_same(cumsum(int64(2)^60 + int64([0 1])) - int64(2)^60 * int64([1 2]), int64([0 1]));
helper_same([cumsum([1i -1i]), cumprod([1i 1i 2]), cumsum([true true])], [1i 0 1i -1 -2 1 2]);
helper_same(cumsum([0.1 0.2 0.3]), [0.1, 0.1 + 0.2, 0.1 + 0.2 + 0.3]);
helper_same({cumsum([]), cumsum([1 2], 3), diff(5), diff([]), diff([1 2], 1, 1)}, {[], [1 2], [], [], zeros(0, 2)});
k = 1:200003;
helper_same(cumsum(k), k .* (k + 1) / 2);
helper_same(diff(k .^ 2, 2), 2 * ones(1, 200001));
helper_same(diff([1 4; 3 9], 2), 3);
helper_same(diff(uint8([5 3 9])), uint8([0 6]));
helper_same(cumprod(uint32([4e9 4e9 1 0])), uint32([4e9, intmax('uint32'), intmax('uint32'), 0]));
helper_same(cumprod(int16([-300 2; 300 3; -1 4])), int16([-300 2; -32768 6; 32767 24]));
