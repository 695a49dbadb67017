% An index vector picks what its elements say, whatever is known of how it was made.
n = 3000;
i = 1:n;
u = 10 * i;
vectors = {[n, i(1:end - 1)], [n - 1, n, i, 1, 2], [1:2:n, n:-2:2], circshift(i, 7), ...
           mod(i - 2, n) + 1, mod(i, 2000) + 1, mod(i, 7) + 1, 1 + mod(i - 9000, n), ...
           min(i + 2, n), max(1, i - 3), max(min(i + 5, n - 9), 20), min(i, 1), max(i, n), ...
           circshift([2:n, 1], -5), ones(1, n), [3 * ones(1, n), i], mod([i, i] - 1, n) + 1};
for k = 1:numel(vectors)
    assert(isequal(u(vectors{k}), 10 * vectors{k}));
end
tic
for k = 1:numel(vectors)
    assert(isequal(u(vectors{k}'), 10 * vectors{k}));
end

% A change is seen, by an element or by a loop.
next = [2:n, 1];
assert(isequal(u(next), 10 * next));
next(5) = 77;
assert(isequal(u(next), 10 * next));
next = [2:n, 1];
for round = 1:3
    assert(isequal(u(next), 10 * next));
    for k = 1:n
        next(k) = n + 1 - next(k);
    end
end

for bad = {mod(i, n), [i, n + 1], max(i - 1, 0), min(i + 0.5, n)}
    try
        picked = u(bad{1});
        error('test:noError', 'A bad index was taken.');
    catch problem
        assert(strcmp(problem.identifier, 'MATLAB:badsubscript'));
    end
end
