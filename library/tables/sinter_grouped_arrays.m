function [T, variables] = sinter_grouped_arrays(groups)
% [T, variables] = sinter_grouped_arrays(groups)
% A table of grouping vectors, which are the columns of a matrix or the items of a cell array.
if isvector(groups) && (~iscell(groups) || iscellstr(groups))
    groups = {groups(:)};
elseif ~iscell(groups) || iscellstr(groups)
    groups = arrayfun(@(k) groups(:, k), 1:size(groups, 2), 'UniformOutput', false);
end
groups = cellfun(@(values) values(:), groups, 'UniformOutput', false);
T = table(groups{:});
variables = 1:width(T);
end
