function B = varfun(f, T, varargin)
% B = varfun(f, T, 'InputVariables', variables, 'GroupingVariables', variables)
% B = varfun(f, T, 'OutputFormat', 'table' | 'uniform' | 'cell')
% Calls f on each variable of a table, or on the part of it that is in each group.
% Example:
%   B = varfun(@mean, table([1; 2; 6], [4; 5; 9]))
mustBeA(T, 'table');
[inputs, grouping, format] = sinter_named_options('varfun', ...
    {'InputVariables', 'GroupingVariables', 'OutputFormat'}, varargin);
format = sinter_choice('OutputFormat', format, {'table', 'auto', 'uniform', 'cell'});
names = sinter_variable_names(T, inputs);
members = {(1:height(T))'};
if ~isempty(grouping)
    [members, keys] = sinter_groups(T, grouping, false);
    if isempty(inputs)
        names = removevars(T, grouping).Properties.VariableNames;
    end
end
B = cell(numel(members), numel(names));
for k = 1:numel(names)
    A = T.(names{k});
    B(:, k) = cellfun(@(rows) f(sinter_slice(A, 1, rows)), members, 'UniformOutput', false);
end
if strcmp(format, 'uniform')
    B = cellfun(@(result) result, B);
elseif ~strcmp(format, 'cell')
    heights = cellfun(@(result) size(result, 1), B);
    if any(diff(heights, 1, 2), 'all')
        error('MATLAB:table:varfun:RowsMismatch', 'The results must have equal numbers of rows.');
    end
    columns = arrayfun(@(k) vertcat(B{:, k}), 1:numel(names), 'UniformOutput', false);
    B = table(columns{:}, 'VariableNames', strcat(label_of(f), '_', names));
    if ~isempty(grouping)
        counts = [heights, ones(numel(members), 1)];
        B = [keys(repelem(1:numel(members), counts(:, 1)'), :), B];
    end
end
end

function label = label_of(f)
label = func2str(f);
if ~isvarname(label)
    label = 'Fun';
end
end
