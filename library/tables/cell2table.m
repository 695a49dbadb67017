function T = cell2table(C, varargin)
% T = cell2table(C, 'VariableNames', names, 'RowNames', names)
% A table with a variable for each column. Rows of one class and length are stacked, except chars.
% Example:
%   T = cell2table({'lead', 11.3; 'tin', 7.3}, 'VariableNames', {'metal', 'density'})
columns = arrayfun(@(k) stacked(C(:, k)), 1:size(C, 2), 'UniformOutput', false);
T = sinter_column_table(columns, inputname(1), varargin);
end

function A = stacked(A)
if isempty(A)
    A = zeros(0, 1);
elseif ~ischar(A{1}) && all(cellfun('isclass', A, class(A{1})) & cellfun(@isrow, A) ...
                            & cellfun('prodofsize', A) == numel(A{1}))
    A = vertcat(A{:});
end
end
