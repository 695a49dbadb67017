function T = sinter_column_table(columns, stem, options)
% T = sinter_column_table(columns, stem, options)
% A table of a cell of columns, numbered after the name of the array that they came from.
if isempty(stem)
    stem = 'Var';
end
% An option that is given again replaces these names.
T = table(columns{:}, 'VariableNames', compose([stem, '%d'], 1:numel(columns)), options{:});
end
