function A = sinter_accumarray(subs, values, shape, fun, fill, is_sparse)
% A = sinter_accumarray(subs, values, size, fun, fill, issparse)
% accumarray, beyond sums of real doubles by one column of subscripts.
if nargin < 3
    shape = [];
end
[positions, shape] = linear_positions(subs, shape);
if ~isscalar(values) && numel(values) ~= numel(positions)
    error('MATLAB:accumarray:valSizeMismatch', ...
          'There must be one value, or one for each row of subscripts.');
end
values = full(values);
if nargin > 5 && ~isempty(is_sparse) && is_sparse
    A = sparse_result(positions, values, shape, fun, fill);
    return
end
count = prod(shape);
name = 'sum';
if nargin > 3 && ~isempty(fun)
    name = strrep(func2str(fun), '@', '');
end
has_fill = nargin > 4 && ~isempty(fill);
if strcmp(name, 'sum')
    A = add_up(positions, values(:), count);
elseif any(strcmp(name, {'min', 'max'})) && isfloat(values) && isreal(values)
    A = sinter_accumulate(positions, values(:), count, name);
    if ~has_fill
        [fill, has_fill] = deal(0, true);
    end
else
    A = apply_to_groups(fun, positions, values(:), count);
end
if has_fill
    A(sinter_accumulate(positions, 1, count) == 0) = fill;
end
A = reshape(A, shape);
end

function [positions, shape] = linear_positions(subs, shape)
if iscell(subs)
    columns = cellfun(@(s) double(s(:)), subs, 'UniformOutput', false);
elseif ~ismatrix(subs)
    error('MATLAB:accumarray:nonMatrixSubs', 'The subscripts must be a matrix or a cell array.');
else
    columns = cell(1, max(size(subs, 2), 1));
    columns{1} = double(subs);
    for k = 1:size(subs, 2)
        columns{k} = double(subs(:, k));
    end
end
if isempty(shape)
    shape = ones(1, max(numel(columns), 2));
    for k = 1:numel(columns)
        shape(k) = max([0, max(columns{k})]);
    end
    if isequal(size(subs), [0, 0])
        shape = [0, 0];
    end
end
if numel(columns) > 1
    positions = sub2ind(shape, columns{:});
elseif numel(shape) == 2 && (any(shape == 1) || isempty(subs))
    positions = columns{1}(:);
else
    error('MATLAB:accumarray:badSizeInputVector', ...
          'For one subscript the size must be [n 1] or [1 n].');
end
end

function A = sparse_result(positions, values, shape, fun, fill)
if numel(shape) > 2 || any(fill ~= 0)
    error('MATLAB:accumarray:sparseInput', 'A sparse result is a matrix, and its fill is 0.');
end
if ~isempty(fun)
    [positions, ~, groups] = unique(positions);
    values = accumarray(groups(:), values, [numel(positions), 1], fun);
elseif islogical(values)
    values = double(values);
end
[i, j] = ind2sub(shape, positions);
A = sparse(i, j, values, shape(1), shape(2));
end

function A = add_up(positions, values, count)
if isinteger(values)
    values = double(values);
end
if isreal(values)
    A = sinter_accumulate(positions, values, count);
else
    A = complex(add_up(positions, real(values), count), add_up(positions, imag(values), count)) + 0;
end
end

function A = apply_to_groups(fun, positions, values, count)
sizes = sinter_accumulate(positions, 1, count);
ends = cumsum(sizes);
[~, order] = sort(positions);
values = values(min(order, numel(values)));
A = zeros(count, 1);
groups = find(sizes)';
for k = groups
    result = fun(values(ends(k) - sizes(k) + 1:ends(k)));
    if ~isscalar(result)
        error('MATLAB:accumarray:nonScalarOutput', ...
              'The function must return one value for each group.');
    elseif k == groups(1) && iscell(result)
        A = cell(count, 1);
    elseif k == groups(1)
        A = cast(A, class(result));
    end
    A(k) = result;
end
end
