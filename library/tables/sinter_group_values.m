function values = sinter_group_values(keys, count)
% values = sinter_group_values(keys, count)
% The first variables of a table of groups: the only one as it is, and several in a cell array.
values = arrayfun(@(k) keys.(k), 1:count, 'UniformOutput', false);
if count == 1
    values = values{1};
end
end
