function P = perms(v, varargin)
% P = perms(v, 'unique')
% A row for each order of the elements, in reverse lexicographic order of their positions.
% 'unique' leaves out the rows that repeat.
% Example:
%   P = perms(1:3)
[~, is_unique] = sinter_options('perms', {'unique'}, varargin{:});
if is_unique
    [~, firsts, groups] = unique(v(:), 'stable');
    orders = multiset_orders(accumarray(groups, 1, [numel(firsts), 1])');
    orders = reshape(firsts(orders), size(orders));
else
    orders = all_orders(numel(v));
end
P = reshape(v(orders), size(orders));
end

function orders = all_orders(count)
orders = zeros(1, 0);
for n = 1:count
    first = repelem((n:-1:1)', size(orders, 1), 1);
    rest = repmat(orders, n, 1);
    orders = [first, rest + (rest >= first)];
end
end

function orders = multiset_orders(left)
% Each row goes on with every kind of which it has some left.
orders = zeros(1, 0);
for step = 1:sum(left)
    [kinds, parents] = find(left');
    [kinds, parents] = deal(kinds(:), parents(:));
    orders = [orders(parents, :), kinds];
    left = left(parents, :) - (kinds == 1:size(left, 2));
end
orders = flipud(orders);
end
