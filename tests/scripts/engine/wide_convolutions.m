% Kernels with too many taps to fuse run on the device that holds the array.
rng(6, 'philox');
A = round(20 * rand(301, 70, 3));
K = round(8 * rand(9, 8, 2)) - 4;
expected = zeros(309, 77, 4);
for page = 1:2
    for column = 1:8
        for row = 1:9
            part = {row + (0:300), column + (0:69), page + (0:2)};
            expected(part{:}) = expected(part{:}) + K(row, column, page) * A;
        end
    end
end
assert(isequal(convn(A, K), expected));
assert(isequal(convn(single(A), K, 'same'), single(expected(5:305, 5:74, 2:4))));
assert(isequal(convn(A, K, 'valid'), expected(9:301, 8:70, 2:3)));
assert(isequal(convn(cat(4, A, -A), K), cat(4, expected, -expected)));
planes = convn(cat(4, A, -A), K(:, :, 1));
assert(isequal(planes(:, :, 1, 2), -expected(:, :, 1)));

% A zero tap does not spread a NaN, and an infinite one does not meet what lies beyond the ends.
signal = ones(1, 30000);
signal(100) = NaN;
taps = [ones(1, 60), 0, ones(1, 60)];
assert(isequal(find(isnan(conv(signal, taps))), [100:159, 161:220]));
assert(isequal(conv(ones(1, 30000), [ones(1, 60), Inf]), [1:60, Inf(1, 30000)]));
