% No bit depends on the number of workers: not of a sum, and not of a random number.
counts = [0, 1, 2, 3];
for k = 1:numel(counts)
    parpool(max(counts(k), 1));
    rng(7);
    total = 0;
    draws = zeros(2, 5000);
    parfor (i = 1:5000, counts(k))
        draws(:, i) = [rand; randn];
        total = total + 1 / i;
    end
    again = 0;
    parfor (i = 1:5, counts(k)), again = again + sum(rand(3000, 1)); end
    outcomes{k} = {total, draws, again, rand};
end
assert(isequal(outcomes{:}));
assert(numel(unique(draws)) == numel(draws) && abs(mean(draws(1, :)) - 0.5) < 0.02);
assert(abs(again / 15000 - 0.5) < 0.02);

% The loop leaves the caller's own twister alone, and a second loop draws anew.
rng(7);
assert(outcomes{1}{4} == rand);
parfor i = 1:2, first(i) = rand; end
parfor i = 1:2, second(i) = rand; end
assert(~any(ismember(first, second)));
