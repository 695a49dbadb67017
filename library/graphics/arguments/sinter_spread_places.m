function data = sinter_spread_places(caller, data, place_count, value_count)
% Gives the last `value_count` arrays the X and Y that they lack, or that are only vectors, in full.
shape = size(data{end});
if numel(data) == value_count
    data = [{1:shape(2), 1:shape(1)}, data];
end
for k = 1:place_count
    if isvector(data{k}) && numel(data{k}) ~= prod(shape) && numel(data{k}) == shape(3 - k)
        data{k} = reshape(data{k}, circshift([1, numel(data{k})], k - 1)) + zeros(shape);
    end
end
if any(cellfun(@numel, data) ~= prod(shape))
    error('MATLAB:graphics:SizeMismatch', 'The sizes of the arrays of %s do not agree.', caller);
end
end
