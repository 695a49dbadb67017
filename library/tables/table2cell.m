function C = table2cell(T)
% C = table2cell(T)
% A cell for each row of each variable.
% Example:
%   C = table2cell(table([1; 2], {'a'; 'b'}))
C = cell(size(T));
for k = 1:width(T)
    A = T.(k);
    if ~iscell(A) || ~iscolumn(A)
        A = arrayfun(@(i) A(i, :), (1:height(T))', 'UniformOutput', false);
    end
    C(:, k) = A;
end
end
