% Elements outside a mask neither fail, nor turn a result complex, nor keep it so.
n = 5000;
ramp = (1:n)' - 2000;
positive = ramp > 0;

x = ramp;
x(positive) = max(sqrt(x(positive)), -100);
assert(isreal(x) && isequal(x, [ramp(1:2000); sqrt((1:3000)')]));

% Of real numbers, `max` does not go by magnitude.
z = -ramp + 1i * ~positive;
x = zeros(n, 1);
x(positive) = max(z(positive), -1) + mod(z(positive), 2);
assert(isreal(x) && isequal(x, positive .* (mod(ramp, 2) - 1)));

counts = zeros(n, 1, 'int16');
counts(positive) = z(positive) * 2;
assert(isequal(counts, int16(-2 * ramp .* positive)));

gappy = ramp + 0 ./ positive;
flags = false(n, 1);
flags(positive) = gappy(positive) & 1;
assert(isequal(flags, positive));
flags(positive) = gappy(positive) - 1;
assert(isequal(flags, ramp > 1));
x(positive) = bitand(ramp(positive), 3);
assert(isequal(x, mod(ramp, 4) .* positive));

x = ramp;
x(~positive) = sqrt(x(~positive));
assert(x(1996) == 2i && x(2004) == 4);

% What is not element-wise sees the selection.
x = ramp;
x(positive) = x(positive) - mean(x(positive)) + flip(x(positive));
assert(isequal(x(positive), 1500.5 * ones(3000, 1)));
x(positive) = ramp(positive) + (1:3000)';
assert(isequal(x(positive), (2:2:6000)'));
one = ramp == 3;
x(one) = ramp(one) * ramp(one) / ramp(one) ^ 2;
assert(x(2003) == 1);
try
    x(positive) = ramp(positive) * ramp(positive);
    error('It should have failed.');
catch failure
    assert(strcmp(failure.identifier, 'MATLAB:innerdim'));
end

% A row and a column expand, under one mask too.
row = ramp';
try
    x(positive) = row(positive) + ramp(positive);
    error('It should have failed.');
catch failure
    assert(strcmp(failure.identifier, 'MATLAB:matrix:singleSubscriptNumelMismatch'));
end

% One spelling may give two masks.
rng(3);
x = ramp;
try
    x(rand(n, 1) > 0.5) = x(rand(n, 1) > 0.9);
    error('It should have failed.');
catch failure
    assert(strcmp(failure.identifier, 'MATLAB:matrix:singleSubscriptNumelMismatch'));
end

% Rows under a mask may grow their target, and one row is a scalar where it has one column.
P = [ramp, ramp];
P(positive, 3) = P(positive, 1) * 2;
assert(isequal(P(:, 3), 2 * ramp .* positive));
P(one, :) = P(one, 1) + 1;
assert(isequal(P(2003, :), [4, 4, 4]));
P(positive, :) = P(positive, :) * [0 1 0; 1 0 0; 0 0 0];
assert(isequal(P(2004, :), [4, 4, 0]) && isequal(P(1, :), [-1999, -1999, 0]));
