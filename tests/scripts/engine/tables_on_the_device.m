% Searches, interpolation, medians and counts give on a GPU what loops on the host give.
% Short pieces stay on the host, unless even the smallest work is compiled.
rng(5, 'philox');
x = [4.4 * rand(69990, 1) - 0.2; NaN; Inf; -Inf; 0; 4; 1; 0.3; 0.65; 2.5; 3.9];
knots = [0, 0.3, 1, 1.1, 2.5, 3.9, 4];
heights = [2, -1, 0.5, 7, 3, 3, -4];
some = 69500:70000;
same_in_part = @(f) assert(isequaln(subsref(f(x), substruct('()', {some})), f(x(some))));

for method = {'linear', 'nearest', 'pchip'}
    same_in_part(@(q) interp1(knots, heights, q, method{1}));
end
same_in_part(@(q) interp1(knots, single(heights), q, 'linear', 'extrap'));
same_in_part(@(q) interp2(knots, knots', heights' * knots, q, 4 - q, 'linear', -1));
line = interp1(knots, heights, x);
assert(isequaln(line(end - 9:end - 3), [NaN; NaN; NaN; 2; -4; 0.5; -1]));

bins = sum(x >= knots(1:end - 1), 2) .* (x <= 4);
assert(isequal(histcounts(x, knots), sum(bins == 1:6)));

whole = round(1000 * rand(140001, 1));
sorted = sort(whole);
assert(median(whole) == sorted(70001));
assert(isequaln(unique([whole; NaN]), [0:1000, NaN]'));
counts = accumarray([9 * whole + 1; 1], 0.5);
assert(isequal(counts(1:9:end)', sum([whole; 0] == 0:1000) / 2) && sum(counts) == 70001);
