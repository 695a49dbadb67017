function M = sinter_moving(caller, reduce, A, varargin)
% M = sinter_moving(caller, reduce, A, k, varargin{:})
% A statistic of each window. `reduce` takes windows as columns, and skips the NaN that stands for
% what lies beyond the ends.
[A, dim, k, positions, omit, points] = sinter_window(caller, A, varargin{:});
[columns, restore] = sinter_columns(A, dim);
if ~isfloat(columns)
    columns = double(columns);
end
n = size(columns, 1);
if isempty(points)
    [first, last] = deal(max(positions' - k(1), 1), min(positions' + k(2), n));
else
    [first, last] = sinter_sampled_windows(n, k, points);
end
is_rank = any(strcmp(caller, {'movmax', 'movmin', 'movmedian'}));
gap = @(height) NaN(height, size(columns, 2), class(columns));
% Short windows are quicker to reduce whole, in a kernel.
is_long = is_rank && isreal(columns) && ~issparse(columns) && (~isempty(points) || sum(k) > 8);
scans = is_long && isempty(points) && numel(columns) > 500;
if scans && strcmp(caller, 'movmax')
    [heads, tails] = sinter_window_halves(@cummax, NaN, columns, min(k, n), positions);
    M = max(heads, tails);
elseif scans && strcmp(caller, 'movmin')
    [heads, tails] = sinter_window_halves(@cummin, NaN, columns, min(k, n), positions);
    M = min(heads, tails);
elseif is_long
    M = sinter_sliding_rank(columns, first, last, caller);
elseif isempty(points)
    M = by_windows(reduce, [gap(k(1)); columns; gap(k(2))], positions + (0:k(1) + k(2))');
else
    places = first' + (0:max([0; last - first]))';
    places(places > last') = n + 1;
    M = by_windows(reduce, [columns; gap(1)], places);
end
if ~omit && anynan(columns)
    seen = cumsum([zeros(1, size(columns, 2)); isnan(columns)], 1);
    M(seen(last + 1, :) > seen(first, :)) = NaN;
end
M = restore(M);
if ~isfloat(A) && is_rank
    M = cast(M, class(A));
end
end

function M = by_windows(reduce, columns, places)
% In batches, since a reduction may store something for each element of each window.
[span, count] = size(places);
batch = ceil(2 ^ 24 / max(span * size(columns, 2), 1));
parts = cell(ceil(count / batch), 1);
for k = 1:numel(parts)
    chosen = (k - 1) * batch + 1:min(k * batch, count);
    part = reduce(reshape(columns(places(:, chosen), :), span, []));
    parts{k} = reshape(part, numel(chosen), size(columns, 2));
end
M = vertcat(columns([], :), parts{:});
end
