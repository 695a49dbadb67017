% Long lines take their moving extremes from running ones.
rng(2);
A = randn(700, 2);
A([5, 300:330, 700]) = NaN;
for k = {[4, 9], [0, 12], [20, 0], [900, 900]}
    [before, after] = deal(k{1}(1), k{1}(2));
    [highs, lows, spoilt] = deal(A);
    for row = 1:700
        window = A(max(row - before, 1):min(row + after, 700), :);
        [highs(row, :), lows(row, :)] = deal(max(window, [], 1), min(window, [], 1));
        spoilt(row, :) = max(window, [], 1, 'includenan');
    end
    assert(isequaln(movmax(A, k{1}), highs) && isequaln(movmin(A', k{1}, 2), lows'));
    assert(isequaln(movmax(A, k{1}, 'includenan'), spoilt));
    assert(isequaln(movmin(single(A), k{1}), single(lows)));
end
assert(isequal(movmax(int16(1:900), 21, 'Endpoints', 'discard'), int16(21:900)));
