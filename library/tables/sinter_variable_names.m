function names = sinter_variable_names(T, chosen)
% names = sinter_variable_names(T, chosen)
% A row of the names of a table's variables that are chosen by name, number, mask or a function that
% tests each. [] stands for all.
names = T.Properties.VariableNames;
if isa(chosen, 'function_handle')
    names = names(cellfun(@(name) chosen(T.(name)), names));
elseif ~isnumeric(chosen) || ~isequal(size(chosen), [0 0])
    names = T(:, chosen).Properties.VariableNames;
end
end
