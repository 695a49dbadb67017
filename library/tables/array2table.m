function T = array2table(A, varargin)
% T = array2table(A, 'VariableNames', names, 'RowNames', names)
% A table with a variable for each column.
% Example:
%   T = array2table(magic(3), 'VariableNames', {'a', 'b', 'c'})
columns = arrayfun(@(k) A(:, k), 1:size(A, 2), 'UniformOutput', false);
T = sinter_column_table(columns, inputname(1), varargin);
end
