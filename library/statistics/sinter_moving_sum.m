function [sums, counts] = sinter_moving_sum(caller, A, k, varargin)
% [sums, counts] = sinter_moving_sum(caller, A, k, varargin{:})
% The sum and the number of elements in each window, for movsum and movmean.
[A, dim, k, positions, omit, points] = sinter_window(caller, A, k, varargin{:});
if isempty(points)
    [add_up, counts] = even_windows(A, dim, k, positions);
else
    [add_up, counts] = sampled_windows(size(A, dim), dim, k, points);
end
if omit
    counts = add_up(~isnan(A));
    A(isnan(A)) = 0;
end
sums = add_up(A);
end

function [add_up, counts] = even_windows(A, dim, k, positions)
n = size(A, dim);
if isempty(A)
    [add_up, counts] = deal(@(B) sinter_slice(B, dim, positions), 1);
    return
end
if sum(k) < 128
    window = sinter_along(ones(1, k(1) + k(2) + 1), dim);
    add_up = @(B) sinter_slice(convn(B, window), dim, positions + k(2));
else
    add_up = @(B) long_sums(B, dim, min(k, n), positions);
end
counts = sinter_along(min(positions + k(2), n) - max(positions - k(1), 1) + 1, dim);
end

function sums = long_sums(B, dim, k, positions)
% No running total is subtracted, so nothing cancels, and a NaN spoils only its own windows.
[columns, restore] = sinter_columns(B, dim);
if ~isfloat(columns)
    columns = double(columns);
end
[heads, tails] = sinter_window_halves(@cumsum, 0, full(columns), k, positions);
sums = restore(heads + tails);
end

function [add_up, counts] = sampled_windows(n, dim, k, points)
[first, last] = sinter_sampled_windows(n, k, points);
counts = last - first + 1;
owners = repelem((1:n)', counts, 1);
shifts = last - cumsum(counts);
members = sparse(owners, (1:numel(owners))' + shifts(owners), 1, n, n);
add_up = @(B) multiplied(members, B, dim);
counts = sinter_along(counts, dim);
end

function sums = multiplied(members, B, dim)
[columns, restore] = sinter_columns(B, dim);
sums = restore(full(members * double(columns)));
if isa(B, 'single')
    sums = single(sums);
end
end
