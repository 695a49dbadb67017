function sinter_write_delimited(caller, A, name, options)
% The work of writematrix and writecell.
[delimiter, mode, quoting, encoding, file_type] = sinter_named_options(caller, ...
    {'Delimiter', 'WriteMode', 'QuoteStrings', 'Encoding', 'FileType'}, options);
sinter_choice('Encoding', encoding, {'UTF-8', 'system'});
sinter_choice('FileType', file_type, {'text'});
mode = sinter_choice('WriteMode', mode, {'overwrite', 'append'});
if ~isempty(quoting) && ~ischar(quoting)
    by_truth = {'none', 'all'};
    quoting = by_truth{1 + logical(quoting)};
end
quoting = sinter_choice('QuoteStrings', quoting, {'minimal', 'all', 'none'});
delimiter = sinter_delimiter([delimiter, repmat(',', 1, isempty(delimiter))]);
if iscell(A) || isstring(A)
    text = format_cells(A(:, :), delimiter, quoting);
else
    text = sinter_format_rows(A, number_format(A), delimiter, '\n', '');
end
sinter_write_file(text_name(char(name), file_type), text, strcmp(mode, 'append'));
end

function name = text_name(name, file_type)
[~, ~, extension] = fileparts(name);
if isempty(extension)
    name = [name, '.txt'];
elseif isempty(file_type) && ~any(strcmpi(extension, {'.txt', '.dat', '.csv', '.tsv', '.log'}))
    error('MATLAB:table:write:UnrecognizedFileExtension', ['The extension ''%s'' is not ' ...
          'supported. Use .csv, .txt or .dat, or give ''FileType'', ''text''.'], extension);
end
end

function format = number_format(A)
if isa(A, 'single')
    format = '%.7g';
elseif isfloat(A)
    format = '%.15g';
elseif isa(A, 'uint64')
    format = '%u';
else
    format = '%d';
end
end

function text = format_cells(A, delimiter, quoting)
if isstring(A)
    A = num2cell(A);
end
fields = A.';
counts = cellfun('prodofsize', fields);
is_double = cellfun('isclass', fields, 'double') & counts == 1 & cellfun(@isreal, fields);
is_text = cellfun('isclass', fields, 'char') & counts > 0 & counts == cellfun('size', fields, 2);
places = find(cellfun('isclass', fields, 'string') & counts == 1);
places = places(~ismissing([fields{places}]));
fields(places) = cellfun(@char, fields(places), 'UniformOutput', false);
is_text(places) = true;
fields(is_text) = quoted(fields(is_text), delimiter, quoting);
lines = splitlines(sinter_format_rows([fields{is_double}]', number_format(0), '', '\n', ''));
fields(is_double) = lines(1:end - 1);
others = ~is_double & ~is_text;
fields(others) = cellfun(@format_other, fields(others), 'UniformOutput', false);
separators = repmat({delimiter}, size(fields));
separators(max(end, 1), :) = {newline};
parts = [fields(:)'; reshape(separators(1:numel(fields)), 1, [])];
text = ['', parts{:}];
end

function texts = quoted(texts, delimiter, quoting)
needs = repmat(strcmp(quoting, 'all'), size(texts));
if strcmp(quoting, 'minimal')
    needs = contains(texts, num2cell([delimiter, '"', char([10 13])]));
end
texts(needs) = strcat('"', strrep(texts(needs), '"', '""'), '"');
end

function field = format_other(item)
if isempty(item) || (isscalar(item) && ~isnumeric(item) && ~ischar(item) && ismissing(item))
    field = '';
elseif (isnumeric(item) || islogical(item)) && isscalar(item)
    field = sinter_format_rows(item, number_format(item), '', '', '');
else
    error('Sinter:unsupported', 'Each cell must hold one number or one text.');
end
end
