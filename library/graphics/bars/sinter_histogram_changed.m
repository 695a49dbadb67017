function sinter_histogram_changed(h, names)
% Counts a histogram's data anew, and works out the sides of its bars.
data = get(h, 'Data');
edges = get(h, 'BinEdges');
options = intersect(names, {'NumBins', 'BinWidth', 'BinLimits', 'BinMethod'});
if any(strcmp(names, 'BinCounts'))
    data = [];
elseif ~any(strcmp(names, 'BinEdges')) && (~isempty(options) || isempty(edges))
    options = options(~strcmp(get(h, options), 'auto'));
    pairs = [options(:)'; get(h, options)];
    [~, edges] = histcounts(data, pairs{:});
end
counts = get(h, 'BinCounts');
total = sum(counts);
if ~isempty(data) || ~any(strcmp(names, 'BinCounts') | strcmp(names, 'Normalization')) || ...
        isempty(counts)
    [counts, total] = deal(histcounts(data, edges), numel(data));
elseif numel(counts) ~= numel(edges) - 1
    error('MATLAB:histogram:BinCountsInvalidSize', ...
          'BinEdges must have one more element than BinCounts.');
end
values = sinter_normalise_counts(counts, get(h, 'Normalization'), total, diff(edges));

% An endless bin is drawn as wide as its neighbour.
sides = edges;
if numel(sides) > 3
    widened = [2 * sides(2) - sides(3), 2 * sides(end - 1) - sides(end - 2)];
    ends = [1, numel(sides)];
    sides(ends(isinf(sides(ends)))) = widened(isinf(sides(ends)));
end
sinter_store(h, 'Data', data, 'BinEdges', edges, 'BinCounts', counts, 'Values', values, ...
             'NumBins', numel(counts), 'BinWidth', diff(edges(1:2)), 'BinLimits', edges([1 end]));
sinter_store(h, 'Lefts', sides(1:end-1), 'Rights', sides(2:end), 'Tops', values, ...
             'Bottoms', zeros(size(values)));
end
