function members = sinter_group_members(groups)
% members = sinter_group_members(groups)
% A column with a cell for each group's number, which holds its places in order. NaN is in none.
[sorted, order] = sort(groups(:));
kept = ~isnan(sorted);
members = mat2cell(order(kept, 1), accumarray(sorted(kept, 1), 1, [max([0; sorted]), 1]), 1);
end
