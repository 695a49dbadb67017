% The coefficients and the filtered values are SciPy's.
[b, a] = butter(3, 0.2);
helper_same([b; a], [0.0180989330075144 * [1 3 3 1]
                     1, -1.76004188034317, 1.18289326203783, -0.278059917634546], 1e-14);
[b, a] = butter(2, 0.4, 'high');
helper_same([b; a], [0.391335772501769 * [1 -2 1]; 1, -0.369527377351241, 0.195815712655833], 1e-14);
[b, a] = butter(2, [0.2 0.5]);
helper_same(b, 0.131106439916626 * [1 0 -2 0 1], 1e-14);
helper_same(a, [1, -1.40006851616809, 1.27221493792501, -0.658418494389908, 0.272214937925007], 1e-14);
[b, a] = butter(2, [0.1 0.6], 'stop');
helper_same(b(1:3), [0.292893218813452, -0.752196088722637, 1.06872605482064], 1e-14);
helper_same(a, [1, -1.28407904384041, 0.482939617193731, -0.220313133604863, 0.17157287525381], 1e-14);
[b, a] = butter(2, 10, 's');
helper_same([b; a], [0 0 100; 1, 10 * sqrt(2), 100], 1e-15);
[z, p, gain] = butter(1, 0.5);
helper_same([z, p, gain], [-1 0 0.5], 1e-15);
helper_fails(@() butter(2, 50), 'between 0 and 1');
helper_fails(@() butter(2, 0.5, 'stop'), 'take two');

x = mod((1:12) .^ 2, 7);
[b, a] = butter(2, 0.3);
y = filtfilt(b, a, x);
helper_same(y([1 2 6 12]), [1.00607073649225, 2.08226266131749, 1.61121523397376, 4.00526970246672], 1e-14);
helper_same(filtfilt(2 * b, 2 * a, [x; -x]'), [y; -y]', 1e-14);
helper_same(filtfilt(2, 1, x), 4 * x);
helper_fails(@() filtfilt(b, a, 1:6), 'more than 6 samples');

for n = [8 9]
    turn = 2 * pi * (0:n - 1) / n;
    helper_same(hilbert(1 + cos(turn)), 1 + exp(1i * turn), 1e-15);
end
helper_same(real(hilbert([x; x]')), [x; x]', 1e-15);
helper_same(xcov([1 2 6]), [-6 -1 14 -1 -6], 1e-15);
