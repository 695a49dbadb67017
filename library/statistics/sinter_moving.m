function M = sinter_moving(caller, reduce, A, varargin)
% M = sinter_moving(caller, reduce, A, k, varargin{:})
% A statistic of each window. `reduce` takes windows as columns, and skips the NaN that stands for
% what lies beyond the ends.
[A, dim, k, positions, omit, points] = sinter_window(caller, A, varargin{:});
[columns, restore] = sinter_columns(A, dim);
if ~isfloat(columns)
    columns = double(columns);
end
margin = @(value, width) repmat(cast(value, class(columns)), width, size(columns, 2));
if isempty(points)
    places = positions + (0:k(1) + k(2))';
else
    [first, last] = sinter_sampled_windows(size(columns, 1), k, points);
    places = first' + (0:max([0; last - first]))';
    places(places > last') = size(columns, 1) + 1;
    k = [0, 1];
end
windows_of = @(padded) reshape(padded(places, :), size(places, 1), []);
M = reduce(windows_of([margin(NaN, k(1)); columns; margin(NaN, k(2))]));
if ~omit && anynan(columns)
    M(any(isnan(windows_of([margin(0, k(1)); columns; margin(0, k(2))])), 1)) = NaN;
end
M = restore(reshape(M, numel(positions), size(columns, 2)));
if ~isfloat(A) && any(strcmp(caller, {'movmax', 'movmin', 'movmedian'}))
    M = cast(M, class(A));
end
end
