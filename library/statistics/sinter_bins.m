function bins = sinter_bins(X, edges)
% bins = sinter_bins(X, edges)
% For each X, the last edge that is not above it; 0 outside the edges. For library functions.
if isempty(edges)
    bins = zeros(size(X));
    return
elseif ~isvector(edges) || ~all(edges(2:end) >= edges(1:end-1))
    error('MATLAB:histcounts:DecreasingBinEdges', 'The edges must be a vector that never falls.');
end
bins = sinter_lookup(edges, X) .* (X <= edges(end));
end
