function P = prctile(A, percents, varargin)
% P = prctile(A, percents, dims, 'Method', 'midpoint' | 'inclusive' | 'exclusive')
% Percentiles. The k-th of n sorted values stands at the fraction (k - 0.5) / n, or by the other
% methods at (k - 1) / (n - 1) or k / (n + 1). NaN is skipped.
% Example:
%   P = prctile(1:10, [25 75])
if any(~(percents >= 0 & percents <= 100), 'all')
    error('MATLAB:prctile:BadPercents', 'Percentages must lie from 0 to 100.');
end
[dim, takes_all, method] = sinter_options('prctile', {'all', 'Method='}, varargin{:});
as_given = isempty(dim) && ~takes_all && (isvector(A) || isequal(size(A), [0, 0]));
if as_given || takes_all
    [A, dim] = deal(A(:), 1);
elseif isempty(dim)
    dim = sinter_leading_dim(A);
else
    dim = dim{1};
end
[columns, restore] = sinter_columns(A, dim);
if size(columns, 1) == 0
    columns = NaN(1, size(columns, 2));
end
counts = max(sum(~isnan(columns), 1), 1);
shift = rank_shift(method);
place = min(max(double(percents(:)) .* (counts + 1 - 2 * shift) / 100 + shift, 1), counts);
first = floor(min([place(:); size(columns, 1)]));
sorted = sinter_ranked(columns, first, ceil(max([place(:); first])));
starts = (0:numel(counts)-1) * size(sorted, 1) + 1 - first;
pick = @(rows) reshape(sorted(rows + starts), size(rows));
[below, above] = deal(pick(floor(place)), pick(ceil(place)));
fraction = place - floor(place);
P = cast(double(below) .* (1 - fraction) + double(above) .* fraction, class(below + 0));
P(below == above) = below(below == above);
P = restore(P);
if as_given
    P = reshape(P, size(percents));
end
end

function shift = rank_shift(method)
method = sinter_choice('Method', method, {'midpoint', 'exact', 'inclusive', 'exclusive'});
shift = (1 + strcmp(method, 'inclusive') - strcmp(method, 'exclusive')) / 2;
end
