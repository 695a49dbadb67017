% Moments of each distribution, within about five standard errors.
rng(1, 'philox');
n = 40000;
check = @(X, mu, variance) assert(abs(mean(X) - mu) < 5 * sqrt(variance / n) ...
                                  && abs(var(X) / variance - 1) < 0.15);
check(randg(0.3, n, 1), 0.3, 0.3);
check(gamrnd(4, 2, 1, n), 8, 16);
check(chi2rnd(3, [n 1]), 3, 6);
check(betarnd(2, 6, n, 1), 0.25, 12 / 576);
check(betarnd(1e-3, 1e-3, n, 1), 0.5, 0.25);
check(exprnd(2, n, 1), 2, 4);
check(normrnd(repmat(3, n, 1), 2), 3, 4);
check(unifrnd(-1, 3, n, 1), 1, 16 / 12);
check(randsample(3, n, true, [1 0 3]), 2.5, 0.75);
helper_same(randg([0 -1 Inf NaN]), [0 NaN Inf NaN]);
helper_same(size(randg(single(2), 2)), [2 2]);
helper_same(sort(randsample(5:8, 4)), 5:8);
helper_fails(@() gamrnd([1 2], 1, 3, 1), 'size of the result');

Sigma = [2 1; 1 3];
helper_same(cov(mvnrnd([0 0], Sigma, n)), Sigma, 0.05);
X = mvnrnd([1; 1], ones(2), 5);
helper_same(X(:, 1), X(:, 2), 1e-7);
helper_fails(@() mvnrnd([0 0], [1 2; 2 1]), 'semidefinite');
helper_same(wishrnd(Sigma, n) / n, Sigma, 0.05);
helper_same(iwishrnd(Sigma, n) * n, Sigma, 0.05);

% The generator of MATLAB 4 multiplies by 16807 modulo 2^31 - 1.
stream = RandStream('mcg16807', 'Seed', 0);
helper_same(stream.Type, 'mcg16807');
helper_same(rand(stream, 1, 2), [0.218959186328090 0.0470446162144861], 1e-14);
rng(7, 'v4');
expected = rand(1, 300);
rng(7, 'v4');
for k = 1:300
    assert(rand == expected(k));
end
