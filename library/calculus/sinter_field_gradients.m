function [partials, components] = sinter_field_gradients(caller, given)
% [partials, components] = sinter_field_gradients(caller, {X, Y, Z, U, V, W})
% partials{i, j} is the derivative of component i along x, y or z. The coordinates, which may be
% left out, are as meshgrid takes or gives them. For library functions.
count = 2 + any(numel(given) == [3, 6]);
if ~any(numel(given) == [count, 2 * count])
    error(['MATLAB:', caller, ':WrongNumberOfInputs'], '''%s'' takes 2, 3, 4 or 6 arrays.', caller);
end
components = given(end - count + 1:end);
coordinates = given(1:end - count);
for k = find(~cellfun(@isvector, coordinates))
    line = {1, 1, 1};
    line{k + (k == 1) - (k == 2)} = ':';
    coordinates{k} = reshape(coordinates{k}(line{:}), 1, []);
end
partials = cell(count);
for k = 1:count
    if ndims(components{k}) ~= count || ~isequal(size(components{k}), size(components{1}))
        error(['MATLAB:', caller, ':UVWSizeMismatch'], ...
              'The components must be %d-D arrays of one size.', count);
    end
    [partials{k, :}] = gradient(components{k}, coordinates{:});
end
end
