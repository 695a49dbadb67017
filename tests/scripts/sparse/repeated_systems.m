% A matrix that is built anew reuses the factors of an equal one, or the analysis of its pattern.
n = 12;
L = kron(speye(n), spdiags(ones(n, 1) * [-1, 2, -1], -1:1, n, n));
L = L + kron(spdiags(ones(n, 1) * [-1, 2, -1], -1:1, n, n), speye(n));
I = speye(n^2);
b = cos(1:n^2)';
builders = {@(s) L + s * I, @(s) L + triu(L, 1) / 3 + s * I, @(s) L + (s + 1i) * I};
% The shifts repeat, and one makes the symmetric matrix indefinite with a positive diagonal.
shifts = [1, 1, 2, -1.3, 1, -1.3, 3, 2, 1];
for k = 1:numel(builders)
    solutions = zeros(n^2, numel(shifts));
    for j = 1:numel(shifts)
        solutions(:, j) = builders{k}(shifts(j)) \ b;
        assert(norm(builders{k}(shifts(j)) * solutions(:, j) - b) < 1e-10);
    end
    assert(isequal(solutions(:, [2, 5, 9, 6, 8]), solutions(:, [1, 1, 1, 4, 3])));
end

% A matrix that holds its factors keeps them when another of its pattern comes.
A = L + I;
x = A \ b;
assert(isequal(A \ b, x));
assert(norm((L + 7 * I) * ((L + 7 * I) \ b) - b) < 1e-10);
assert(isequal(A \ b, x));

% Changing an entry in place changes the solution.
A = L + 5 * I;
x = A \ b;
A(1, 1) = 100;
assert(norm(A * (A \ b) - b) < 1e-10);
