function [counts, values, percent] = groupcounts(A, varargin)
% G = groupcounts(T, variables, 'IncludeMissingGroups', true)
% [counts, values, percent] = groupcounts(A)
% How many rows have each combination of values, and what share of all rows that is.
% Example:
%   [counts, values] = groupcounts([3; 1; 3])
if istable(A)
    [T, variables, varargin] = deal(A, varargin{1}, varargin(2:end));
else
    [T, variables] = sinter_grouped_arrays(A);
end
keeps_missing = sinter_named_options('groupcounts', {'IncludeMissingGroups'}, varargin);
[~, keys] = sinter_groups(T, variables, all(keeps_missing));
keys.Percent = 100 * keys.GroupCount / sum(keys.GroupCount);
if istable(A)
    counts = keys;
else
    [counts, percent] = deal(keys.GroupCount, keys.Percent);
    values = sinter_group_values(keys, numel(variables));
end
end
