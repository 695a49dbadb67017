% bvp4c and bvp5c on problems with known solutions.
options = bvpset('RelTol', 1e-6, 'AbsTol', 1e-8);
x = linspace(0, 1, 9);
for solver = {@bvp4c, @bvp5c}
    solution = solver{1}(@(x, y) [y(2); 1.5 * y(1)^2], @(a, b) [a(1) - 4; b(1) - 1], ...
                         bvpinit(0:0.25:1, [2, 0]), options);
    helper_same(deval(solution, x, 1), 4 ./ (1 + x) .^ 2, 1e-6);
    helper_same(solution.yp(1, :), solution.y(2, :), 1e-12);
end

% An eigenvalue as an unknown parameter, with and without Jacobians.
guess = bvpinit(0:0.25:1, @(x) [sin(3 * x), 3 * cos(3 * x)], 8);
wave = @(x, y, p) [y(2); -p * y(1)];
ends = @(a, b, p) [a(1); b(1); a(2) - 1];
helper_same(bvp4c(wave, ends, guess, options).parameters, pi^2, 1e-6);
exact = bvpset(options, 'FJacobian', @(x, y, p) deal([0, 1; -p, 0], [0; -y(1)]), ...
               'BCJacobian', {[1 0; 0 0; 0 1], [0 0; 1 0; 0 0], [0; 0; 0]});
helper_same(bvp5c(wave, ends, guess, exact).parameters, pi^2, 1e-6);

% Two regions, with a jump between them.
solution = bvp4c(@(x, y, region) region * y, @(a, b) [a(1) - 1; a(2) - 2 * b(1)], ...
                 bvpinit([0, 0.5, 1, 1, 2], 1), options);
helper_same(deval(solution, [0.5, 2]), [exp(0.5), 2 * exp(3)], 1e-6);

% Emden's equation, which is singular at 0.
solution = bvp4c(@(x, y) [y(2, :); -y(1, :) .^ 5], @(a, b) [a(2); b(1) - sqrt(3) / 2], ...
                 bvpinit(0:0.25:1, [0.9, 0]), ...
                 bvpset(options, 'SingularTerm', [0, 0; 0, -2], 'Vectorized', 'on'));
helper_same(deval(solution, x, 1), 1 ./ sqrt(1 + x .^ 2 / 3), 1e-6);
assert(isequal(bvpinit(solution, [0, 2]).x, [solution.x, 2]) && bvpget(options, 'RelTol') == 1e-6);

helper_fails(@() bvp4c(@twoode, @(a, b) a(1), bvpinit(0:4, [1, 0])), 'must give 2 values');
helper_fails(@() bvp4c(@(x, y) 0, @(a, b) a - b, bvpinit(0:1, 1)), 'singular');
