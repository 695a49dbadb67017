function [G, values, counts] = groupsummary(A, groups, varargin)
% G = groupsummary(T, variables, methods, data, 'IncludeMissingGroups', true)
% [B, values, counts] = groupsummary(A, groups, methods)
% Statistics of the rows that share the values of the grouping variables. A method is a function, or
% one of these, which skip missing values: 'sum', 'mean', 'median', 'mode', 'var', 'std', 'min',
% 'max', 'range', 'nummissing', 'numunique', 'nnz', or 'all'. The data are by default all other
% variables.
% Example:
%   G = groupsummary(table(["a"; "b"; "a"], [1; 2; 6]), 1, 'mean')
is_option = @(word) (ischar(word) || isStringScalar(word)) && startsWith(lower(word), 'include');
count = find([cellfun(is_option, varargin), true], 1) - 1;
keeps_missing = sinter_named_options('groupsummary', {'IncludeMissingGroups'}, ...
                                     varargin(count + 1:end));
if count > 1 + istable(A) || (count > 0 && isnumeric(varargin{1}))
    error('Sinter:unsupported', '''groupsummary'' does not support bins. Use discretize first.');
end
[methods, labels] = read_methods(varargin(1:min(count, 1)));
if istable(A)
    [members, G] = sinter_groups(A, groups, all(keeps_missing));
    if count == 2
        data = sinter_variable_names(A, varargin{2});
    else
        data = removevars(A, groups).Properties.VariableNames;
    end
    for name = data
        for k = 1:numel(methods)
            G.([labels{k}, '_', name{1}]) = summary_of(methods{k}, A.(name{1}), members);
        end
    end
    return
end
[T, variables] = sinter_grouped_arrays(groups);
if height(T) ~= size(A, 1)
    error('MATLAB:groupsummary:FirstSecondInputSize', 'The groups need a value for each row.');
end
[members, keys] = sinter_groups(T, variables, all(keeps_missing));
parts = cellfun(@(method) summary_of(method, A, members), methods, 'UniformOutput', false);
G = [zeros(numel(members), 0), parts{:}];
[values, counts] = deal(sinter_group_values(keys, numel(variables)), keys.GroupCount);
end

function result = summary_of(method, A, members)
rows = cellfun(@(places) method(A(places, :)), members, 'UniformOutput', false);
if ~all(cellfun(@(row) size(row, 1), rows) == 1)
    error('MATLAB:groupsummary:InvalidMethodSize', 'A method must give one row for each group.');
end
result = vertcat(zeros(0, size(A, 2) * isempty(rows)), rows{:});
end

function [methods, labels] = read_methods(given)
known = struct('mean', @(A) mean(A, 1, 'omitnan'), 'sum', @(A) sum(A, 1, 'omitnan'), ...
               'min', @(A) min(A, [], 1), 'max', @(A) max(A, [], 1), ...
               'range', @(A) max(A, [], 1) - min(A, [], 1), ...
               'median', @(A) median(A, 1, 'omitnan'), 'mode', @(A) mode(A, 1), ...
               'var', @(A) var(A, 0, 1, 'omitnan'), 'std', @(A) std(A, 0, 1, 'omitnan'), ...
               'nummissing', @(A) sum(ismissing(A), 1), 'nnz', @(A) sum(A ~= 0 & A == A, 1), ...
               'numunique', @distinct_counts);
labels = cell(1, 0);
if ~isempty(given) && isstring(given{1})
    labels = cellstr(given{1});
elseif ~isempty(given)
    labels = [labels, given{1}];
end
if any(strcmpi(labels, 'all'))
    labels = [fieldnames(known)', labels(~strcmpi(labels, 'all'))];
end
methods = labels;
is_function = cellfun('isclass', labels, 'function_handle');
labels(is_function) = compose('fun%d', 1:nnz(is_function));
for k = find(~is_function(:)')
    labels{k} = sinter_choice('groupsummary', labels{k}, fieldnames(known)');
    methods{k} = known.(labels{k});
end
end

function counts = distinct_counts(A)
counts = arrayfun(@(k) nnz(~ismissing(unique(A(:, k)))), 1:size(A, 2));
end
