function T = readtable(name, varargin)
% T = readtable(name, Name, value, ...)
% Reads delimited text into a variable of numbers, dates or texts for each column. A first row of
% texts gives the names. The options are those of readcell, ReadVariableNames, ReadRowNames,
% VariableNamingRule, TextType and DatetimeType.
% Example:
%   name = tempname; writelines(["metal,mass", "lead,1.5"], name);
%   T = readtable(name)
%   delete(name)
passed = {'Delimiter', 'NumHeaderLines', 'DecimalSeparator', 'CommentStyle', 'Encoding'};
values = cell(size(passed));
own = {'ReadVariableNames', 'ReadRowNames', 'VariableNamingRule', 'TextType', 'DatetimeType'};
[has_header, has_row_names, naming, text_type, date_type, values{:}] = ...
    sinter_named_options('readtable', [own, passed], varargin);
options = [passed; values];
[C, kinds] = sinter_read_cells('readtable', name, options(:)');
[rows, width] = extent_of_table(kinds, isempty(values{strcmp(passed, 'NumHeaderLines')}));
[C, kinds] = deal(C(rows, 1:width), kinds(rows, 1:width));
if isempty(has_header)
    has_header = ~isempty(C) && ~any(cellfun(@isnumeric, C(1, :)));
end
names = compose('Var%d', 1:size(C, 2));
if has_header
    is_named = ~cellfun(@is_gap, C(1, :));
    names(is_named) = cellfun(@num2str, C(1, is_named), 'UniformOutput', false);
    [C, kinds] = deal(C(2:end, :), kinds(2:end, :));
end
if strcmp(sinter_choice('VariableNamingRule', naming, {'modify', 'preserve'}), 'modify')
    names = matlab.lang.makeValidName(names);
end
as_strings = strcmp(sinter_choice('TextType', text_type, {'char', 'string'}), 'string');
columns = arrayfun(@(k) column_of(C(:, k), kinds(:, k), as_strings, name, names{k}), ...
                   1:size(C, 2), 'UniformOutput', false);
if strcmp(sinter_choice('DatetimeType', date_type, {'datetime', 'text'}), 'datetime')
    for k = 1 + any(has_row_names):numel(columns)
        columns{k} = sinter_as_dates(columns{k});
    end
end
T = table(columns{:}, 'VariableNames', matlab.lang.makeUniqueStrings(names));
if any(has_row_names)
    T.Properties.RowNames = string(T.(1));
    T(:, 1) = [];
end
end

function [rows, width] = extent_of_table(kinds, seeks_names)
% Leaves out empty rows, empty last columns, and titles that are narrower than the row of names.
K = sinter_field_kinds;
is_filled = kinds ~= K.EMPTY;
rows = find(any(is_filled, 2));
width = max([0, find(any(is_filled, 1), 1, 'last')]);
kinds = kinds(rows(1:min(end, sinter_sample_size)), :);
counts = sum(kinds ~= K.EMPTY, 2);
is_number = kinds >= K.WHOLE;
is_amount = is_number | (kinds == K.MISSING & any(is_number, 1));
heads_numbers = ~any(is_number(1:end - 1, :), 2) ...
                & any(kinds(1:end - 1, :) > K.MISSING & is_amount(2:end, :), 2);
names_at = find(heads_numbers & counts(1:end - 1, :) >= width - 1, 1);
if seeks_names && ~isempty(names_at) && all(counts(1:names_at - 1) < counts(names_at))
    rows = rows(names_at:end);
end
end

function tf = is_gap(item)
tf = ~isnumeric(item) && ~ischar(item);
end

function A = column_of(items, kinds, as_strings, file, variable)
% Among numbers, a mark such as NA is a gap.
K = sinter_field_kinds;
is_number = cellfun(@isnumeric, items);
is_text = cellfun(@ischar, items) & ~(any(is_number) & kinds == K.MISSING);
if ~any(is_text)
    A = NaN(size(items));
    A(is_number) = [items{is_number}];
    return
elseif any(is_number)
    error('Sinter:file:ambiguous', ['In ''%s'', the column ''%s'' holds numbers and also ' ...
          '''%s''. Skip a title with ''NumHeaderLines'', or use readcell.'], file, variable, ...
          items{find(is_text, 1)});
end
A = items;
A(~is_text) = {''};
if as_strings
    A = string(A);
    A(~is_text) = missing;
end
end
