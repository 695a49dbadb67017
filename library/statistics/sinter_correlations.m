function [R, counts, P] = sinter_correlations(X, Y, how)
% [R, counts, P] = sinter_correlations(X, Y, how)
% The correlations of the columns of X with those of Y, how many rows each stands on, and their
% p-values. `how` has the type, rows, tail and weights of corr, where [] is the default.
type = sinter_choice('Type', how.type, {'Pearson', 'Spearman', 'Kendall'});
rows = sinter_choice('Rows', how.rows, {'all', 'complete', 'pairwise'});
tail = sinter_choice('Tail', how.tail, {'both', 'right', 'left'});
weights = how.weights(:);
if strcmp(rows, 'pairwise')
    how.rows = 'complete';
    results = cell(size(X, 2), size(Y, 2), max(nargout, 1));
    for k = 1:size(Y, 2)
        for j = 1:size(X, 2)
            [results{j, k, :}] = sinter_correlations(X(:, j), Y(:, k), how);
        end
    end
    results = reshape([results{:}], size(results));
    [R, counts, P] = deal(results(:, :, 1), real(results(:, :, min(2, end))), results(:, :, end));
    return
elseif strcmp(rows, 'complete')
    kept = ~any(isnan([X, Y]), 2);
    [X, Y, weights] = deal(X(kept, :), Y(kept, :), weights(kept(1:numel(weights))));
end
if ~strcmp(type, 'Pearson')
    [X, Y] = deal(mean_ranks(X, weights), mean_ranks(Y, weights));
end
if strcmp(type, 'Kendall')
    R = concordances(X, Y, weights);
else
    R = cosines(centred(X, weights), centred(Y, weights));
end
R = R ./ max(abs(R), 1);
counts = size(X, 1);
if nargout > 2 && ~isempty(weights)
    P = NaN(size(R));
elseif nargout > 2
    P = sinter_correlation_chance(R, X, Y, type, tail);
end
end

function X = centred(X, weights)
if isempty(weights)
    X = X - mean(X, 1);
else
    X = (X - mean(X, 1, 'Weights', weights)) .* sqrt(weights);
end
end

function R = cosines(X, Y)
R = (X' * Y) ./ (vecnorm(X, 2, 1)' .* vecnorm(Y, 2, 1));
end

function R = concordances(X, Y, weights)
% Kendall's tau-b. The sums over all pairs fuse, and so take no memory.
if isempty(weights)
    weights = 1;
end
agreement = @(x, y) sum(sign(x - x') .* sign(y - y') .* (weights .* weights'), 'all');
own = @(A) arrayfun(@(k) sqrt(agreement(A(:, k), A(:, k))), 1:size(A, 2));
[j, k] = ndgrid(1:size(X, 2), 1:size(Y, 2));
R = arrayfun(@(j, k) agreement(X(:, j), Y(:, k)), j, k) ./ (own(X)' .* own(Y));
R(abs(abs(R) - 1) <= 2 * eps) = sign(R(abs(abs(R) - 1) <= 2 * eps));
end

function ranks = mean_ranks(X, weights)
if isempty(weights)
    weights = 1;
end
ranks = zeros(size(X), 'like', X + 0);
for k = 1:size(X, 2)
    [~, ~, groups] = unique(X(:, k));
    ties = accumarray(groups, weights);
    middles = cumsum(ties) - (ties - 1) / 2;
    ranks(:, k) = middles(groups);
end
ranks(isnan(X)) = NaN;
end
