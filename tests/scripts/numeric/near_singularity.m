% Division warns of each nearly singular matrix, whatever its form and its null vector.
rng(2);
warning('error', 'MATLAB:nearlySingularMatrix');
warning('error', 'MATLAB:singularMatrix');
n = 40;
b = ones(n, 1);
for v = [ones(n, 1), (-1) .^ (1:n)', [1; -1; zeros(n - 2, 1)], randn(n, 1)]
    flatten = eye(n) - v * v' / (v' * v);
    helper_fails(@() (flatten * rand(n) * flatten) \ b, 'singular');
end
helper_fails(@() hilb(n) \ b, 'singular');
helper_fails(@() inv(hilb(13)), 'singular');
helper_fails(@() diag([1e-17; ones(n - 1, 1)]) \ b, 'singular');
helper_fails(@() (2 * eye(60) - triu(ones(60))) \ ones(60, 1), 'singular');
for scale = [1e-290, 1, 1e290]
    A = scale * (rand(n) + diag([1e9; ones(n - 1, 1)]));
    assert(norm(A * (A \ b) - b) < 1e-8);
end
