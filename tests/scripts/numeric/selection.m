% Medians and percentiles of long lines are selected, and equal those of the sorted lines.
rng(3);
n = 1501;
uneven = [randn(n, 1), (1:n)', (n:-1:1)', ones(n, 1), randi(3, n, 1), mod((1:n)', 19) == 1, ...
          [Inf(700, 1); -Inf(700, 1); -rand(101, 1)]];
for each = {uneven, single(uneven), uneven(1:201, :)}
    A = each{1};
    sorted = sort(A);
    middle = sorted((end + 1) / 2, :);
    assert(isequal(median(A), middle) && isa(median(A), class(A)));
    assert(isequal(median(A', 2), middle'));
    assert(isequal(median(cat(3, A', -A'), 2), cat(3, middle', -middle')));
    assert(isequal(prctile(A, 0), sorted(1, :)) && isequal(prctile(A, 100), sorted(end, :)));
end
x = [rand(1000, 1); NaN(50, 1); -NaN(50, 1)];
x = x(randperm(end));
sorted = sort(x);
assert(isnan(median(x)) && prctile(x, 100) == sorted(1000));
assert(abs(prctile(x, 90) - (sorted(900) + sorted(901)) / 2) < 1e-15);
