function series = sinter_series_data(caller, arrays)
% Pairs up the vectors and the columns or rows of matrices. The result has a row for each series,
% with a row vector from each array.
counts = cellfun('prodofsize', arrays);
is_vector = cellfun(@isvector, arrays);
if all(counts == 0)
    series = cell(0, numel(arrays));
    return
elseif any(cellfun('ndims', arrays) > 2)
    error('MATLAB:graphics:InvalidData', 'The data of %s cannot have more than 2 dimensions.', ...
          caller);
end
points = min([counts(is_vector), Inf]);
if ~any(is_vector)
    points = size(arrays{1}, 1);
end
for k = 1:numel(arrays)
    if size(arrays{k}, 1) ~= points && any(is_vector)
        arrays{k} = arrays{k}.';
    end
end
widths = cellfun('size', arrays, 2);
if any(cellfun('size', arrays, 1) ~= points) || any(widths ~= 1 & widths ~= max(widths))
    error('MATLAB:samelen', 'The vectors of %s must be the same length.', caller);
end
series = cell(max(widths), numel(arrays));
for k = 1:numel(arrays)
    if widths(k) == 1
        series(:, k) = {reshape(arrays{k}, 1, [])};
    else
        series(:, k) = num2cell(arrays{k}.', 2);
    end
end
end
