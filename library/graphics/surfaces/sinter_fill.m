function patches = sinter_fill(caller, args, dimensions, look)
% For fill and fill3.
[ax, args] = sinter_target(args);
groups = {};
while numel(args) > dimensions && isnumeric(args{1})
    groups{end + 1} = sinter_polygon_properties(caller, args(1:dimensions + 1));
    args = args(dimensions + 2:end);
end
if isempty(groups)
    error('MATLAB:graphics:InvalidData', '%s needs %d arrays of coordinates and a colour.', ...
          caller, dimensions);
end
ax = sinter_prepare(ax, 'axes', look{:});
patches = gobjects(numel(groups), 1);
for k = 1:numel(groups)
    patches(k) = patch(ax, groups{k}{:}, args{:});
end
end
