% A long loop is flushed in the middle of a statement, which is when its values turn complex.
x = ones(2100, 1);
x(2) = -4;
for padding = 0:3
    total = x;
    for k = 1:padding
        total = total + 0.5;
    end
    for k = 1:1100
        total = flip(flip(total)) + sqrt(x);
    end
    assert(total(2) == -4 + padding / 2 + 2200i);
end
