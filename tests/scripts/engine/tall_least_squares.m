% A fit to many points is as accurate as its condition allows, on any device and at any scale.
x = linspace(0, 1, 70000)';
A = (x + 3) .^ (0:4);
coefficients = [1, 5; -2, 4; 3, 3; -4, 2; 0.5, 1];
b = A * coefficients;
assert(norm(A \ b - coefficients) < 1e-7);
assert(norm((1e-170 * A) \ (1e-170 * b) - coefficients) < 1e-7);
assert(norm((1e170 * A) \ (1e170 * b) - coefficients) < 1e-7);

line = single([x, x * 0 + 1]) \ x .^ 2;
assert(isa(line, 'single') && norm(line - [1; -1 / 6]) < 1e-4);

% Dependent columns give the basic solution.
warning('off', 'MATLAB:rankDeficientMatrix');
assert(norm([x, 2 * x] \ x - [0; 0.5]) < 1e-12);
