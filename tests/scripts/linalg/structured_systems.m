% Tiny, banded and triangular systems have ways of their own, and a matrix that comes again keeps
% its factors.
rng(3);
is_solved = @(A, B) norm(A * (A \ B) - B, 1) <= 100 * eps(class(A)) * norm(A, 1) * norm(A \ B, 1);
for n = [2 12 13 60]
    whole = rand(n) - 0.5;
    band = triu(tril(whole, 2), -1);
    for A = {whole, band, triu(whole) + eye(n), tril(whole) + eye(n), whole * whole', ...
             single(band), band + 1i * eye(n)}
        for sides = [1 2 20]
            assert(is_solved(A{1}, rand(n, sides)));
        end
        b = rand(n, 1);
        first = A{1} \ b;
        for again = 1:3
            helper_same(A{1} \ b, first);
        end
    end
    [L, U, P] = lu(band);
    assert(norm(L * U - P * band, 1) < 1e-14 && max(abs(L(:))) == 1);
end

% Matrices with one norm are still told apart.
A = rand(20) + 20 * eye(20);
A(1, 1) = 100;
for k = 1:5
    A(20, 20) = 20 + k;
    assert(is_solved(A, ones(20, 1)));
end

% Its diagonal does not show how nearly singular this is, and each solution warns.
U = eye(60) - triu(ones(60), 1);
for again = 1:3
    lastwarn('');
    evalc('U \ ones(60, 1);');
    [~, identifier] = lastwarn;
    helper_same(identifier, 'MATLAB:nearlySingularMatrix');
end
helper_same(rcond(diag([1 4])), 0.25);

% A result that is not wanted is not computed, and the others stay the same.
A = rand(9, 4);
[Q, R, order] = qr(A, 0);
[~, alone, same_order] = qr(A, 0);
helper_same(alone, R);
helper_same(same_order, order);
