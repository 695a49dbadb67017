function h = sinter_quiver(caller, args, dimensions)
% For quiver and quiver3.
[ax, args] = sinter_target(args);
least = 2 * dimensions - 2;
[data, pairs, flags] = sinter_plot_arguments(caller, args, least + (0:3), {'off', 'filled'});
scale = ~flags(1) * 0.9;
if mod(numel(data), 2) == 1
    [scale, data] = deal(data{end}, data(1:end-1));
end
data = sinter_spread_places(caller, data, 2, least);
if flags(2)
    pairs = [{'MarkerFaceColor', 'auto'}, pairs];
end
if dimensions == 2
    [ax, names] = deal(sinter_prepare(ax, 'axes', 'Box', 'on'), ...
                       {'XData', 'YData', 'UData', 'VData'});
else
    [ax, names] = deal(sinter_prepare_3d(ax), ...
                       {'XData', 'YData', 'ZData', 'UData', 'VData', 'WData'});
end
h = sinter_series('quiver', ax, names, data, 'AutoScale', scale ~= 0, ...
                  'AutoScaleFactor', scale + 0.9 * (scale == 0), pairs{:});
end
