function pairs = sinter_polygon_properties(caller, data)
% The properties of a patch with the given coordinates, and then colour.
[coordinates, color] = deal(sinter_real_parts(data(1:end-1)), data{end});
if all(cellfun(@isvector, coordinates))
    coordinates = cellfun(@(A) A(:), coordinates, 'UniformOutput', false);
end
shape = [max(cellfun('size', coordinates, 1)), max(cellfun('size', coordinates, 2))];
matrix = find(~cellfun(@isvector, coordinates), 1);
if ~isempty(matrix)
    shape = size(coordinates{matrix});
end
for k = 1:numel(coordinates)
    if isvector(coordinates{k}) && numel(coordinates{k}) == shape(1)
        coordinates{k} = repmat(coordinates{k}(:), 1, shape(2));
    elseif ~isequal(size(coordinates{k}), shape)
        error('MATLAB:samelen', 'The vectors of %s must be the same length.', caller);
    end
end
names = {'XData', 'YData', 'ZData'};
pairs = {names(1:numel(coordinates)), coordinates};
count = size(color, 1) * size(color, 2);
if ~isnumeric(color) && ~islogical(color)
    spec = sinter_line_spec(color);
    spec = [spec(find(strcmp(spec, 'Color')) + 1), {color}];
    pairs = [pairs, {'FaceColor'}, spec(1)];
elseif isequal(size(color), [1 3]) && all(color >= 0 & color <= 1)
    pairs = [pairs, {'FaceColor', color}];
elseif count == 1 || count == shape(2)
    pairs = [pairs, {'CData', color, 'FaceColor', 'flat'}];
elseif count == prod(shape)
    pairs = [pairs, {'CData', color, 'FaceColor', 'interp'}];
elseif count == shape(1)
    pairs = [pairs, {'CData', repmat(color(:), 1, shape(2)), 'FaceColor', 'interp'}];
else
    error('MATLAB:graphics:SizeMismatch', ...
          '%s needs one colour, or one for each face or corner.', caller);
end
end
