function [B, order] = sinter_top(direction, A, k, varargin)
% [B, order] = sinter_top(direction, A, k, varargin{:})
% The first k in sorted order, with NaN last either way. For mink and maxk.
sinter_check_whole('mink', k, 0);
dim = sinter_leading_dim(A);
if nargin > 3 && isnumeric(varargin{1})
    [dim, varargin] = deal(varargin{1}, varargin(2:end));
end
if isfloat(A) && any(isnan(A), 'all')
    varargin = [varargin, {'MissingPlacement', 'last'}];
end
is_plain = isnumeric(A) && isreal(A) && ~issparse(A) && isempty(varargin);
if is_plain && k > 0 && numel(A) >= 2 ^ 14 && size(A, dim) >= 32 * k
    [columns, restore] = sinter_columns(A, dim);
    [B, order] = top_of_candidates(direction, columns, double(k));
    [B, order] = deal(restore(B), restore(order));
    return
end
[B, order] = sort(A, dim, direction, varargin{:});
first = 1:min(k, size(A, dim));
[B, order] = deal(sinter_slice(B, dim, first), sinter_slice(order, dim, first));
end

function [B, order] = top_of_candidates(direction, columns, k)
% The k-th best of the blocks' best elements bounds the answer, and few others pass that bound.
[n, count] = size(columns);
span = floor(n / (2 * k));
blocks = reshape(columns(1:2 * k * span, :), span, 2 * k, count);
if strcmp(direction, 'ascend')
    [best, passes] = deal(min(blocks, [], 1), @le);
else
    [best, passes] = deal(max(blocks, [], 1), @ge);
end
bounds = sort(reshape(best, 2 * k, count), 1, direction);
places = find(passes(columns, bounds(k, :)));
[~, by_value] = sort(columns(places), direction);
[owners, by_column] = sort(ceil(places(by_value) / n));
firsts = find(diff([0; owners]))';
chosen = reshape(places(by_value(by_column(firsts + (0:k - 1)'))), k, count);
B = reshape(columns(chosen), k, count);
order = chosen - n * (0:count - 1);
end
