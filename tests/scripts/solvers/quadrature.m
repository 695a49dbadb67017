% Integrals with known values.
near = @(found, expected, tolerance) assert(isequal(size(found), size(expected)) && norm(found - expected) <= tolerance);
near(integral(@(x) exp(-x .^ 2), -Inf, Inf), sqrt(pi), 1e-10);
near([integral(@exp, -Inf, 1), integral(@(x) x .^ -2, Inf, 2), integral(@log, 0, 0)], [exp(1), -0.5, 0], 1e-10);
near([integral(@log, 0, 1, 'RelTol', 0, 'AbsTol', 1e-12), integral(@(x) 1 ./ sqrt(1 - x), 0, 1)], [-1 2], 1e-10);
near([integral(@(x) x > 0.3, 0, 1), integral(@(x) x .^ -0.9 / 10, 0, 1)], [0.7 1], 1e-5);
near(integral(@(x) abs(x - 0.3), 1, 0, 'Waypoints', 0.3), -0.29, 1e-15);
near(integral(@(x) [1 x; x^2 x^3], 0, 1, 'ArrayValued', true), 1 ./ [1 2; 3 4], 1e-14);
[q, bound] = quadgk(@(z) 1 ./ z, 1, 1, 'Waypoints', [1i, -1, -1i]);
near(q, 2i * pi, 1e-9);
assert(bound < 1e-5);
near([quad(@(x, c) c * sin(x), 0, pi, 1e-9, [], 3), quadl('x .^ 2', 0, 3)], [6 9], 1e-9);
assert(isa(integral(@sin, single(0), 1), 'single'));
near(integral(@(x) [sqrt(x); 1i * x; x > -1], 0, 1, 'ArrayValued', true, 'RelTol', 1e-12), [2/3; 0.5i; 1], 1e-11);
near(integral(@(x) [1 ./ (x + 1e-3), exp(-x)], 0, 1, 'ArrayValued', true), [log(1001), 1 - exp(-1)], 1e-7);
helper_same(integral(@(x) [1 / x, 2], 0, 0, 'ArrayValued', true), [0 0]);
helper_fails(@() integral(@(x) 1, 0, 1), 'ArrayValued');
warning('off', 'MATLAB:integral:MaxIntervalCountReached');
integral(@(x) 1 ./ x, 0, 1);
[~, identifier] = lastwarn();
assert(strcmp(identifier, 'MATLAB:integral:MaxIntervalCountReached'));

near(integral2(@(x, y) x .* y .^ 2, 0, 2, 0, 3), 18, 1e-12);
near(integral2(@(x, y) 1 ./ (sqrt(x + y) .* (1 + x + y) .^ 2), 0, 1, 0, @(x) 1 - x), pi / 4 - 0.5, 1e-7);
near(integral2(@(x, y) exp(1i * x - y), 0, pi, 0, Inf), 2i, 1e-8);
near(integral3(@(x, y, z) x + 0 * z, 0, 1, 0, @(x) 1 - x, 0, @(x, y) 1 - x - y), 1 / 24, 1e-10);
