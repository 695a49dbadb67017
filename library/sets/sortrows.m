function [B, order] = sortrows(A, varargin)
% [B, order] = sortrows(A, columns, direction)
% B = sortrows(A, 'MissingPlacement', 'first', 'ComparisonMethod', 'abs')
% Sorts rows by the given columns in turn; a negative one descends. direction is 'ascend',
% 'descend', or a cell array with one of them for each column.
% Example:
%   B = sortrows([2 1; 1 9; 1 3], [1 -2])
columns = 1:size(A, 2);
if nargin > 1 && isnumeric(varargin{1})
    [columns, varargin] = deal(varargin{1}, varargin(2:end));
end
directions = repmat({'ascend'}, size(columns));
directions(columns < 0) = {'descend'};
if mod(numel(varargin), 2) == 1
    directions(:) = cellstr(varargin{1});
    varargin = varargin(2:end);
end
order = (1:size(A, 1))';
table = A;
if numel(A) > 1000 && isempty(varargin) && all(strcmp(directions, 'ascend'))
    [table, columns] = packed(A, columns);
end
for k = numel(columns):-1:1
    keys = table(order, abs(columns(k)));
    if iscell(keys) && ~iscellstr(keys) && all(cellfun('prodofsize', keys) == 1)
        keys = cell2mat(keys);
    end
    [~, within] = sort(keys, 1, directions{k}, varargin{:});
    order = order(within);
end
B = A(order, :);
end

function [table, columns] = packed(table, columns)
% Neighbouring columns of small whole numbers, such as a mesh's, become the digits of one key.
if ~isreal(table) || issparse(table) || isgpuarray(table) || numel(columns) < 2
    return
end
digits = double(table(:, columns));
base = max(digits, [], 'all') + 1;
width = min(floor(53 / log2(base + 1)), numel(columns));
if width < 2 || ~all(digits >= 0 & digits == fix(digits), 'all')
    return
end
keys = num2cell(zeros(1, ceil(numel(columns) / width)));
for k = 1:numel(columns)
    keys{ceil(k / width)} = keys{ceil(k / width)} * base + digits(:, k);
end
[table, columns] = deal([keys{:}], 1:numel(keys));
end
