function writetable(T, name, varargin)
% writetable(T, name, Name, value, ...)
% Writes a table as delimited text. The options are WriteVariableNames, WriteRowNames and those of
% writematrix.
% Example:
%   name = [tempname '.csv']; writetable(table([1; 2]), name); delete(name)
passed = {'Delimiter', 'WriteMode', 'QuoteStrings', 'Encoding', 'FileType'};
values = cell(size(passed));
[has_header, has_row_names, values{:}] = ...
    sinter_named_options('writetable', [{'WriteVariableNames', 'WriteRowNames'}, passed], varargin);
C = cell(height(T) + 1, 0);
if any(has_row_names) && ~isempty(T.Row)
    C = [{'Row'}; T.Row];
end
for variable = T.Properties.VariableNames
    C = [C, with_header(T.(variable{1}), variable)];
end
if isempty(has_header)
    has_header = ~strcmp(values{2}, 'append');
end
options = [passed; values];
sinter_write_delimited('writetable', C(2 - has_header:end, :), name, options(:)');
end

function C = with_header(A, header)
if ischar(A) || isa(A, 'sinter_time') || iscategorical(A)
    A = cellstr(A);
elseif ~iscell(A)
    A = num2cell(A(:, :));
end
if size(A, 2) > 1
    header = strcat(header, compose('_%d', 1:size(A, 2)));
end
C = [header; A];
end
