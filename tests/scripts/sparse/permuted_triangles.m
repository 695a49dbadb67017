% A matrix that is triangular but for its order is solved by substitution, which rounds nothing here.
rng(3);
n = 60;
x = randi(9, n, 2);
T = tril(round(3 * sprandn(n, n, 0.1)), -1) + speye(n);
for triangle = {speye(n), T, T', T + 1i * tril(T, -1)}
    A = triangle{1}(randperm(n), randperm(n));
    for use = 1:3
        assert(isequal(A \ (A * x), x));
    end
    A(:, 1) = 2 * A(:, 1);
    assert(isequal(A \ (A * x), x));
end

% One that only starts like that is factorised, and a singular one is reported.
A = sparse([0 0 0 5; 1 2 0 0; 3 1 0 1; 0 1 4 0]);
assert(norm(A \ (A * x(1:4, :)) - x(1:4, :)) < 1e-12);
state = warning('off', 'MATLAB:singularMatrix');
sparse([0 0 1; 0 0 2; 1 1 0]) \ [1; 2; 3];
[~, id] = lastwarn();
warning(state);
assert(strcmp(id, 'MATLAB:singularMatrix'));
