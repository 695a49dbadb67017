function outputs = sinter_contour(caller, args, look, output_count)
% For contour and its kin: the contour matrix and the handle, as far as they are wanted.
[ax, args] = sinter_target(args);
pairs = sinter_contour_properties(caller, args, strcmp(caller, 'contourf'));
if strcmp(caller, 'contour3')
    ax = sinter_prepare_3d(ax);
else
    ax = sinter_prepare(ax, 'axes', 'Box', 'on', 'Layer', 'top');
end
h = sinter_graphic('contour', ax, look{:}, pairs{:});
outputs = {};
if output_count > 0
    outputs = {get(h, 'ContourMatrix'), h};
end
end
