function [members, keys] = sinter_groups(T, variables, keeps_missing)
% [members, keys] = sinter_groups(T, variables, keeps_missing)
% The rows of each group of a table, and a table of the groups' values and their GroupCount. The
% groups are sorted, with missing values last. Without variables, all rows are one group.
keys = T(:, variables);
codes = zeros(height(T), width(keys) + 1);
for k = 1:width(keys)
    if ~iscolumn(keys.(k)) && ~ischar(keys.(k))
        error('MATLAB:findgroups:GroupingVarNotVector', 'A grouping variable must be a column.');
    elseif ischar(keys.(k))
        codes(:, k) = findgroups(cellstr(keys.(k)));
    else
        codes(:, k) = findgroups(keys.(k));
    end
end
if keeps_missing
    codes(isnan(codes)) = Inf;
end
codes = num2cell(codes, 1);
members = sinter_group_members(findgroups(codes{:}));
keys = keys(cellfun(@(rows) rows(1), members), :);
keys.Properties.RowNames = {};
keys.GroupCount = cellfun('prodofsize', members);
end
