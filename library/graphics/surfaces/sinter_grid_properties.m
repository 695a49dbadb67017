function pairs = sinter_grid_properties(caller, data)
% The properties for Z, or for X, Y and Z, whose sizes it checks.
Z = data{end};
if ~ismatrix(Z) || (min(size(Z)) < 2 && ~isempty(Z))
    error('MATLAB:graphics:InvalidData', '%s needs a matrix Z of at least 2 by 2.', caller);
end
pairs = {'ZData', Z};
if isscalar(data)
    return
end
for k = 1:2
    if ~isequal(size(data{k}), size(Z)) && ~(isvector(data{k}) && numel(data{k}) == size(Z, 3 - k))
        error('MATLAB:graphics:SizeMismatch', ...
              'X and Y of %s must be as large as Z, or as long as its rows and columns.', caller);
    end
end
pairs = [pairs, {'XData', data{1}, 'YData', data{2}}];
end
