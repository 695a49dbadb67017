% A very long line is divided by a sample, which here is misled by a period and by repeats.
n = 2^22;
x = mod((1:n)' * 7919, n) .^ 3 - 1e15;
x(1:128:end) = 5;
x(2:3:end) = 7;
[sorted, order] = sort(x);
steps = diff(sorted);
assert(all(steps > 0 | (steps == 0 & diff(order) > 0)) && isequal(x(order), sorted));
