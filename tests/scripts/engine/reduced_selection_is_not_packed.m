% A reduction of a selection runs on the whole array, and sees only the selection.
% expect stats: peak_bytes < 3800000
n = 300000;
x = (1:n)' - 1000;
x(1:3) = [NaN, Inf, -Inf];
kept = x > 0 & x < Inf;
count = n - 1000;
assert(sum(x(kept)) == count * (count + 1) / 2);
assert(mean(2 * x(kept)) == count + 1);
assert(max(-x(kept)) == -1 && min(x(kept)) == 1);
assert(sum(sqrt(x(kept)) <= 10) == 100 && ~any(x(kept) < 1));
assert(isnan(max(x(kept) * NaN)));
