function T = removevars(T, variables)
% T = removevars(T, variables)
% The table without the variables that are given by name, number or mask.
% Example:
%   T = removevars(table([1; 2], [3; 4]), 'Var1')
mustBeA(T, 'table');
T = T(:, ~ismember(T.Properties.VariableNames, T(:, variables).Properties.VariableNames));
end
