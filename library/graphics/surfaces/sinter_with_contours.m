function handles = sinter_with_contours(h)
% A surface, and new contours on the floor below it.
names = {'XData', 'YData', 'ZData'};
handles = [h; sinter_graphic('contour', get(h, 'Parent'), names, get(h, names), 'ZLocation', ...
                             'zmin')];
end
