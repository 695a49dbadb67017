% What complex() made stays complex until it is indexed or assigned, even as a whole.
for n = [0 1 3 5000]
    x = (1:n)';
    z = complex(x);
    assert(~isreal(z));
    assert(isreal(z(:)) && isreal(z(:, :)) && isreal(z(1:n)) && isreal(z([])));
    y = x;
    y(:) = z;
    assert(isreal(y) && isequal(y, x));
    y(:, 1) = complex(x, 0 * x);
    assert(isreal(y) && ~isreal(z));
    y(:) = complex(x, 1);
    assert(isreal(y) == (n == 0) && isreal(y(:)) == (n == 0));
end
