% An element's random number does not depend on how a kernel walks the columns.
for type = {'double', 'single'}
    for rows = [513, 1000, 1024]
        rng(5, 'philox');
        flat = randn(rows * 7, 1, type{1});
        expected = reshape(flat, rows, 7);
        assert(isfinite(flat(end)));
        rng(5, 'philox');
        assert(isequal(randn(rows, 7, type{1}) .* (1:7) + (1:rows)', expected .* (1:7) + (1:rows)'));
        rng(5, 'philox');
        [largest, place] = max(randn(rows, 7, type{1}));
        [expected_largest, expected_place] = max(expected);
        assert(isequal(largest, expected_largest) && isequal(place, expected_place));
    end
end
