function T = renamevars(T, variables, names)
% T = renamevars(T, variables, names)
% Gives new names to the variables that are given by name, number or mask.
% Example:
%   T = renamevars(table([1; 2], [3; 4]), 'Var1', 'count')
mustBeA(T, 'table');
all_names = T.Properties.VariableNames;
[~, places] = ismember(sinter_variable_names(T, variables), all_names);
if numel(cellstr(names)) ~= numel(places)
    error('MATLAB:table:renamevars:NumNamesMismatch', 'Each variable needs one new name.');
end
all_names(places) = cellstr(names);
T.Properties.VariableNames = all_names;
end
