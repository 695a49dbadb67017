A = [1 1; 1 2; 1 3; 1 4];
b = [1; 2; 2; 5];
w = [1; 2; 3; 4];
[x, errors, mse, S] = lscov(A, b, w);
helper_same(x, (A' * (w .* A)) \ (A' * (w .* b)), 1e-13);
helper_same(mse, sum(w .* (b - A * x) .^ 2) / 2, 1e-13);
helper_same(S, mse * inv(A' * (w .* A)), 1e-13);
helper_same(errors, sqrt(diag(S)), 1e-13);
helper_same(lscov(A, b, diag(1 ./ w)), x, 1e-13);

helper_same(detrend(b'), (b - A * (A \ b))', 1e-13);
helper_same(detrend([b, 2 * b], 'constant'), [b, 2 * b] - [2.5 5], 1e-13);
helper_same(detrend([1 NaN 3 8], 0, 'omitnan'), [-3 NaN -1 4], 1e-13);
assert(norm(detrend([0 1 2 1 0], 1, 3)) < 1e-13);

helper_same(condeig([1 3; 0 2]), sqrt([10; 10]), 1e-13);
terms = {[2 1; 0 6], [3 0; 1 5], eye(2)};
[X, values, conditions] = polyeig(terms{:});
assert(norm(terms{1} * X + terms{2} * X .* values.' + X .* values.' .^ 2) < 1e-12);
assert(numel(conditions) == 4 && all(conditions > 0));
M = [1 2 0; -2 1 0; 0 1 3];
[V, D] = eig(M);
[V, D] = cdf2rdf(V, D);
assert(isreal(V) && isreal(D) && norm(V * D / V - M) < 1e-13);

[c, lags] = xcorr([1 2 3], [1 0 1]);
helper_same(c, [1 2 4 2 3], 1e-14);
helper_same(lags, -2:2);
helper_same(xcorr([1; 2], 2, 'coeff'), [0; 0.4; 1; 0.4; 0], 1e-14);
