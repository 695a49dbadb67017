function S = table2struct(T, varargin)
% S = table2struct(T, 'ToScalar', tf)
% A struct for each row, or one struct of whole variables.
% Example:
%   S = table2struct(table([1; 2], 'VariableNames', {'mass'}))
if any(sinter_named_options('table2struct', {'ToScalar'}, varargin))
    items = arrayfun(@(k) T.(k), 1:width(T), 'UniformOutput', false);
else
    items = table2cell(T);
end
S = cell2struct(items, T.Properties.VariableNames, 2);
end
