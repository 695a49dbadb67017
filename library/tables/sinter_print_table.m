function sinter_print_table(columns, names, row_names)
% sinter_print_table(columns, names, row_names)
% Prints the variables of a table side by side, under their names.
lines = strings(2 + numel(row_names), 1);
if ~isempty(row_names)
    lines = "    " + pad([""; ""; string(row_names)]);
elseif ~isempty(columns)
    lines = strings(2 + size(columns{1}, 1), 1);
end
for k = 1:numel(columns)
    entries = entries_of(columns{k});
    width = max([strlength(entries); strlength(names{k})]);
    lines = lines + "    " + pad([names{k}; repmat('_', 1, width); entries], width, 'both');
end
fprintf('%s\n', strip([lines(1:2); ""; lines(3:end); ""], 'right'));
end

function entries = entries_of(A)
entries = strings(size(A, 1), 1);
if ischar(A)
    entries = string(A);
    return
elseif isa(A, 'sinter_time') || iscategorical(A)
    entries = join(string(cellstr(A)), blanks(4), 2);
    return
end
for k = 1:size(A(:, :), 2) * ~isempty(A)
    texts = arrayfun(@(i) string(entry_of(A(i, k))), (1:size(A, 1))');
    side = 'right';
    if isnumeric(A)
        side = 'left';
    end
    entries = entries + blanks(4 * (k > 1)) + pad(texts, side);
end
end

function text = entry_of(item)
if isnumeric(item)
    text = num2str(item, 5 + 10 * (isinteger(item) || item == round(item)));
elseif islogical(item)
    text = mat2str(item);
elseif isstring(item) && ismissing(item)
    text = '<missing>';
elseif isstring(item)
    text = """" + item + """";
elseif ~iscell(item)
    text = strtrim(evalc('disp(item)'));
elseif isscalar(item{1}) && isnumeric(item{1})
    text = ['{[', entry_of(item{1}), ']}'];
elseif ischar(item{1}) && isrow(item{1})
    text = ['{''', item{1}, '''}'];
else
    text = sprintf('{%s %s}', join(string(size(item{1})), '×'), class(item{1}));
end
end
