function listing = sinter_whos(variables, varargin)
% The work of whos, on the caller's variables.
at = find(strcmp(varargin, '-file'), 1);
if ~isempty(at) && at < numel(varargin)
    variables = load(varargin{at + 1}, '-mat');
    varargin(at:at + 1) = [];
end
[~, wanted, patterns] = sinter_selection('whos', varargin, {});
names = sort(fieldnames(variables));
names = names(cellfun(@(name) sinter_is_selected(name, wanted, patterns), names));
rows = struct('name', names, 'size', [], 'bytes', [], 'class', [], 'sparse', [], 'complex', []);
rows = rows(:);
for k = 1:numel(rows)
    value = variables.(rows(k).name);
    rows(k).size = size(value);
    rows(k).bytes = bytes_of(value);
    rows(k).class = class(value);
    rows(k).sparse = issparse(value);
    rows(k).complex = isnumeric(value) && ~isreal(value);
end
if nargout > 0
    listing = rows;
elseif ~isempty(rows)
    print_rows(rows);
end
end

function bytes = bytes_of(value)
% Of the elements alone.
if iscell(value)
    bytes = sum(cellfun(@bytes_of, value), 'all');
elseif isstruct(value)
    bytes = bytes_of(struct2cell(value));
elseif isstring(value)
    bytes = 2 * sum(strlength(value), 'all', 'omitnan');
elseif isnumeric(value) || islogical(value) || ischar(value)
    each = 1 + ischar(value);
    if isnumeric(value)
        each = numel(typecast(zeros(1, class(value)), 'uint8')) * (2 - isreal(value));
    end
    bytes = each * numel(value);
    if issparse(value)
        bytes = (each + 8) * nzmax(value) + 8 * (size(value, 2) + 1);
    end
else
    bytes = 0;
end
end

function print_rows(rows)
width = max([8; cellfun(@numel, {rows.name}')]);
fprintf('  %-*s  %-14s %12s  %-10s %s\n\n', width, 'Name', 'Size', 'Bytes', 'Class', 'Attributes');
attributes = {'sparse', 'complex'};
for row = rows'
    extents = sprintf('%dx', row.size);
    line = sprintf('  %-*s  %-14s %12d  %-10s ', width, row.name, extents(1:end - 1), ...
                   row.bytes, row.class);
    disp(deblank([line, strjoin(attributes([row.sparse, row.complex]), ', ')]));
end
fprintf('\n');
end
