% Handles sort as they compare, so the set functions take them.
[a, b, c] = deal(Node(), Node(), Node());
[a.is_loud, b.is_loud, c.is_loud] = deal(false);
list = [c, a, b, a];
[sorted, order] = sort(list);
assert(all(sorted == list(order)) && all(sorted(1:end - 1) <= sorted(2:end)));
assert(all(sort(list, 'descend') == fliplr(sorted)));
assert(isequal(size(unique(list)), [1, 3]));
assert(all(unique(list, 'stable') == [c, a, b]));
[found, where] = ismember([b, c], [a, b]);
assert(isequal(found, [true, false]) && isequal(where, [2, 0]));
assert(isequal(setdiff(list, [a, b]) == c, true));
assert(isequal(intersect(list, b) == b, true) && numel(union([a, b], [b, c])) == 3);
