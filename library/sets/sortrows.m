function [B, order] = sortrows(A, varargin)
% [B, order] = sortrows(A, columns, direction)
% B = sortrows(A, 'MissingPlacement', 'first', 'ComparisonMethod', 'abs')
% Sorts rows by the given columns in turn; a negative one descends. direction is 'ascend',
% 'descend', or a cell array with one of them for each column.
% Example:
%   B = sortrows([2 1; 1 9; 1 3], [1 -2])
columns = 1:size(A, 2);
if nargin > 1
    [columns, varargin] = signed_columns(columns, varargin);
end
if isempty(varargin) && ismatrix(A) && sinter_fits_double(A)
    order = sinter_row_order(A, columns);
else
    order = order_by_each(A, columns, varargin);
end
B = A(order, :);
end

function [columns, options] = signed_columns(columns, options)
if isnumeric(options{1})
    [columns, options] = deal(options{1}, options(2:end));
end
if mod(numel(options), 2) == 1
    descends = false(size(columns));
    descends(:) = cellfun(@is_descending, cellstr(options{1}));
    columns = abs(double(columns)) .* (1 - 2 * descends);
    options = options(2:end);
end
end

function tf = is_descending(direction)
[~, tf, ~] = sinter_options('sortrows', {'descend', 'ascend'}, direction);
end

function order = order_by_each(A, columns, options)
directions = {'ascend', 'descend'};
order = (1:size(A, 1))';
for k = numel(columns):-1:1
    keys = A(order, abs(columns(k)));
    if iscell(keys) && ~iscellstr(keys) && all(cellfun('prodofsize', keys) == 1)
        keys = cell2mat(keys);
    end
    [~, within] = sort(keys, 1, directions{1 + (columns(k) < 0)}, options{:});
    order = order(within);
end
end
