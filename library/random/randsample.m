function sample = randsample(population, k, replaces, weights)
% sample = randsample(population, k)
% sample = randsample(population, k, true, weights)
% k random members of a vector, or of 1:n for a scalar n. With true they may repeat.
% Example:
%   sample = randsample(10, 3)
if isscalar(population) && isnumeric(population)
    population = (1:population)';
end
n = numel(population);
replaces = nargin > 2 && replaces;
if nargin > 3
    if ~replaces || numel(weights) ~= n || ~all(weights >= 0) || ~any(weights)
        error('stats:randsample:InvalidWeights', ['Weights need sampling with replacement, and ' ...
              'must be one nonnegative number for each member, not all 0.']);
    end
    members = find(weights);
    edges = [0; cumsum(reshape(weights(members), [], 1))];
    picks = members(discretize(edges(end) * rand(k, 1), edges));
elseif replaces
    picks = randi(n, k, 1);
else
    picks = randperm(n, k);
end
sample = population(picks(:));
end
