helper_same(ismembc([1 2; 5 3], [2 3 4]), [false true; false true]);
helper_same(ismembc2([2 5], [1 2 2 3]), [3 0]);
helper_same([nanmean([1 NaN 3]), nansum([1 NaN 3]), nanmedian([1 NaN 3])], [2 4 2]);
helper_same(nanstd([1 NaN 3]), sqrt(2));
helper_same(numel(ones(3, 4, 2), [1 2], ':'), 16);
helper_same(swapbytes(uint16([1 2; 3 256])), uint16([256 512; 768 1]));
helper_same(interp1q([0; 1], [0; 10], [0.25; 2]), [2.5; NaN]);

% From mpmath.
helper_same(expint(1), 0.21938393439552028, 1e-15);
helper_same(expint(10), 4.156968929685324e-06, 1e-15);
helper_same(expint(-2), -4.95423435600189 - pi * 1i, 1e-15);
helper_same(expint([0 Inf]), [Inf 0]);

helper_same(sscanf('1.5 2 7', '%lf %le %hd'), [1.5; 2; 7]);
helper_same(sscanf('9007199254740993 -4', '%ld'), [int64(9007199254740993); -4]);
helper_same(sscanf('ffffffffffffffff', '%lx'), intmax('uint64'));

format rat
disp([pi, -0.75, 2])
% expect:         355/113           -3/4              2
