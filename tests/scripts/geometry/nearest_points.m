% dsearchn gives the first of the nearest points, as comparing all pairs does.
for dimensions = 1:3
    P = [randi(12, 700, dimensions); NaN(1, dimensions); 1e6 * rand(20, dimensions)];
    for Q = {[randi(30, 600, dimensions) / 2; NaN(1, dimensions)], rand(2, dimensions)}
        [k, distances] = dsearchn(P, Q{1});
        [squares, first] = min(sum((permute(P, [3 1 2]) - permute(Q{1}, [1 3 2])) .^ 2, 3), [], 2);
        helper_same(k, first);
        helper_same(distances, sqrt(squares), eps);
    end
end
helper_same(dsearchn(ones(100, 2), rand(100, 2)), ones(100, 1));
helper_same(dsearchn([(1:99)'; Inf], (1:99)' + 0.25), (1:99)');
helper_same(dsearchn([0 0], zeros(0, 2)), zeros(0, 1));
helper_fails(@() dsearchn([0 0], 1), 'MATLAB:dsearchn:InvalidDimensions');
helper_fails(@() dsearchn(zeros(0, 2), [1 1]), 'MATLAB:dsearchn:InvalidDimensions');
