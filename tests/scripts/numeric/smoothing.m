x = [3 1 4 1 5 9 2 6 5 3 5];
helper_same(smoothdata(x, 'movmean', 3), movmean(x, 3));
helper_same(smoothdata([x; 2 * x], 2, 'movmedian', [2 0]), movmedian([x; 2 * x], [2 0], 2));
helper_same(smoothdata([1 NaN 3 4], 'movmean', 3), [1 2 3.5 3.5]);
helper_same(isnan(smoothdata([1 NaN 3 4], 'gaussian', 3, 'includenan')), [true true true false]);
helper_same(smoothdata(int8([1 2 4]), 'movmean', 2), [1 1.5 3]);
helper_same(smoothdata([], 'loess'), []);

bell = exp(-(-2:2) .^ 2 / 2);
helper_same(smoothdata(x, 'gaussian', 5), conv(x, bell, 'same') ./ conv(x .^ 0, bell, 'same'), 1e-15);

% Savitzky and Golay's table, and at the ends the fit to the first whole window.
y = smoothdata(x, 'sgolay', 5);
helper_same(y(3:end - 2), conv(x, [-3 12 17 12 -3] / 35, 'valid'), 1e-14);
helper_same(y(1:2), polyval(polyfit(1:5, x(1:5), 2), 1:2), 1e-14);
helper_same(smoothdata(x, 'sgolay', 3, 'Degree', 4), x, 1e-14);

weights = (1 - abs((-3:3)' / 3) .^ 3) .^ 3;
line = lscov((-3:3)' .^ [0 1 2], x(3:9)', weights);
y = smoothdata(x, 'loess', 7);
helper_same(y(6), line(1), 1e-14);
t = cumsum(x);
helper_same(smoothdata(2 * t + 1, 'lowess', 20, 'SamplePoints', t), 2 * t + 1, 1e-14);
spiked = 1:30;
spiked(12) = 100;
helper_same(smoothdata(spiked, 'rlowess', 15), 1:30, 1e-9);
helper_same(movmax([5 1 2 0], 3, 'SamplePoints', [1 2 5 6]), [5 5 2 2]);
helper_same(movmedian([5 NaN 2 0]', [1 0], 'SamplePoints', [1 2 5 6]), [5 NaN 2 1]');

% The window that it chooses grows with the factor, and removes noise.
wave = sin((1:500) / 20);
noisy = wave + 0.3 * randn(1, 500);
[y, window] = smoothdata(noisy);
[~, wider] = smoothdata(noisy, 'SmoothingFactor', 0.9);
assert(window > 1 && wider > window && norm(y - wave) < norm(noisy - wave));
helper_same(smoothdata(noisy, 'SmoothingFactor', 0), noisy);

T = smoothdata(table(x', x'), 'movmean', 3, 'DataVariables', 2);
helper_same(T{:, :}, [x', movmean(x', 3)]);
helper_fails(@() smoothdata(x, 'gaussian', 3, 'Degree', 1), 'MATLAB:smoothdata:invalidDegree');
helper_fails(@() smoothdata(x, 'wavelet'), 'wavelet');
helper_fails(@() smoothdata({1}), 'MATLAB:smoothdata:badArray');
