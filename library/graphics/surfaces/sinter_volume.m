function [grids, V, rest] = sinter_volume(caller, args, is_placed)
% The X, Y and Z of a volume in full, its values, and the other arguments.
count = 3 * is_placed;
[V, rest] = deal(double(args{count + 1}), args(count + 2:end));
if ndims(V) ~= 3 || min(size(V)) < 2
    error('MATLAB:graphics:InvalidData', '%s needs a volume of at least 2 by 2 by 2 values.', ...
          caller);
end
grids = [args(1:count), {1:size(V, 2), 1:size(V, 1), 1:size(V, 3)}];
grids = grids(1:3);
if isvector(grids{1})
    [grids{:}] = meshgrid(grids{:});
end
if ~isequal(size(V), size(grids{1}), size(grids{2}), size(grids{3}))
    error('MATLAB:graphics:SizeMismatch', 'The sizes of the arrays of %s do not agree.', caller);
end
end
