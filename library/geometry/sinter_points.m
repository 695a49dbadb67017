function P = sinter_points(caller, coordinates, most)
% P = sinter_points(caller, coordinates, most)
% Points of 2 to `most` dimensions as the rows of a matrix, from a cell that holds such a matrix or
% an array for each coordinate. For library functions.
is_numeric = true;
for k = 1:numel(coordinates)
    is_numeric = is_numeric && isnumeric(coordinates{k});
    if numel(coordinates{k}) ~= numel(coordinates{1})
        error(['MATLAB:', caller, ':InputSizeMismatch'], 'The coordinates must have equal sizes.');
    elseif is_numeric && ~isscalar(coordinates)
        coordinates{k} = double(coordinates{k}(:));
    end
end
if is_numeric
    P = [coordinates{:}];
end
if ~is_numeric || ~isreal(P) || ~all(isfinite(P), 'all')
    error(['MATLAB:', caller, ':InvalidPoints'], ...
          '''%s'' takes points with real and finite coordinates, and no Qhull options.', caller);
elseif ~ismatrix(P) || size(P, 2) < 2 || size(P, 2) > most
    error(['MATLAB:', caller, ':InvalidDimension'], ...
          '''%s'' takes points of 2 to %d dimensions.', caller, most);
end
P = double(P);
end
