% A table of cumulative weights is in order however its sums round, and level where a weight is 0.
rng(3, 'philox');
for shape = {[3e5, 1], [5000, 3], [9, 20000], [3, 700, 40]}
    for class_name = {'double', 'single'}
        weights = exp(12 * randn(shape{1}, class_name{1})) .* (rand(shape{1}) < 0.7);
        [~, dim] = max(shape{1});
        sums = cumsum(weights, dim);
        steps = diff(sums, 1, dim);
        later = repmat({':'}, 1, ndims(weights));
        later{dim} = 2:size(weights, dim);
        assert(all(steps(:) >= 0));
        assert(~any(steps(weights(later{:}) == 0)));
        assert(isequal(cumsum(-weights, dim), -sums));
    end
end

% Whole numbers add up exactly, through every level of totals.
n = 9e6;
assert(isequal(cumsum(1:n), (1:n) .* (2:n + 1) / 2));
