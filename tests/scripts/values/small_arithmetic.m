% Arithmetic on small arrays works in the memory of an operand that is used up, and in no other.
for n = [2 33 700]
    x = sqrt(1:n);
    kept = x;
    y = (2 - x) ./ (x .^ 2 + 1) .* x / 3;
    helper_same(y, arrayfun(@(t) (2 - t) / (t * t + 1) * t / 3, kept));
    x = x .^ 2 - x;
    helper_same(x, arrayfun(@(t) t * t - t, kept));
    helper_same(kept, sqrt(1:n));
    helper_same(2 .^ kept(1:2), [2, 2 ^ sqrt(2)]);
end
