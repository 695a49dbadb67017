% Logicals and chars outside a function's real domain turn complex, as their doubles do.
for n = [2, 5000]
    letters = repmat('a', 1, n);
    flags = mod(1:n, 2) == 0;
    assert(isequal(acos(letters), acos(97 * ones(1, n))) && ~isreal(asin(letters)));
    assert(isequal(atanh(letters), atanh(97 * ones(1, n))));
    roots = acosh(flags);
    assert(abs(roots(1) - 0.5i * pi) < 1e-6 && roots(2) == 0);
end
