function P = sinter_correlation_chance(R, X, Y, type, tail)
% P = sinter_correlation_chance(R, X, Y, type, tail)
% The chance of so strong a correlation between independent columns, which for Spearman's and
% Kendall's hold ranks. For corr and corrcoef.
if ~isreal(R)
    error('MATLAB:corrcoef:ComplexInputs', 'Complex correlations have no p-values.');
end
n = size(X, 1);
[left, right] = deal(NaN(size(R), class(R)));
known = find(~isnan(R));
if ~strcmp(type, 'Pearson') && (n < 10 || strcmp(type, 'Kendall'))
    for place = known(:)'
        [j, k] = ind2sub(size(R), place);
        [left(place), right(place)] = rank_tails(double(X(:, j)), double(Y(:, k)), type);
    end
elseif n > 2
    outer = betainc((1 - R(known)) .* (1 + R(known)), n / 2 - 1, 0.5) / 2;
    left(known) = abs((R(known) > 0) - outer);
    right(known) = abs((R(known) < 0) - outer);
end
tails = struct('left', left, 'right', right, 'both', min(2 * min(left, right), 1, 'includenan'));
P = tails.(tail);
end

function [left, right] = rank_tails(x, y, type)
n = numel(x);
if n < 10
    found = scores(x, y', type);
    possible = scores(x, perms(y), type);
    [left, right] = deal(mean(possible <= found), mean(possible >= found));
    return
end
found = sum(sign(x - x') .* sign(y - y'), 'all') / 2;
[x_ties, y_ties] = deal(accumarray(2 * x, 1), accumarray(2 * y, 1));
if n < 50 && max([x_ties; y_ties]) == 1
    chances = 1; % of each number of inversions
    for k = 2:n
        chances = conv(chances, ones(1, k) / k);
    end
    possible = n * (n - 1) / 2 - 2 * (0:numel(chances) - 1);
    [left, right] = deal(sum(chances(possible <= found)), sum(chances(possible >= found)));
    return
end
pairs = @(t) sum(t .* (t - 1));
triples = @(t) sum(t .* (t - 1) .* (t - 2));
spread = @(t) 2 * triples(t) + 9 * pairs(t);
deviation = sqrt((spread(n) - spread(x_ties) - spread(y_ties)) / 18 + ...
                 triples(x_ties) * triples(y_ties) / (9 * triples(n)) + ...
                 pairs(x_ties) * pairs(y_ties) / (2 * pairs(n)));
[left, right] = deal(normcdf((found + 1) / deviation), normcdf((1 - found) / deviation));
end

function totals = scores(x, orders, type)
% For each row of ranks, an exact number that rises with its correlation with x.
if strcmp(type, 'Spearman')
    totals = orders * x;
else
    [first, second] = find(triu(true(numel(x)), 1));
    totals = sum(sign(orders(:, first) - orders(:, second)) .* sign(x(first) - x(second))', 2);
end
end
