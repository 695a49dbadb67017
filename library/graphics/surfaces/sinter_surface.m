function h = sinter_surface(caller, args, prepare, look)
% For surf and its kin. `prepare` readies the axes.
[ax, args] = sinter_target(args);
[data, pairs] = sinter_plot_arguments(caller, args, 0:4);
if ~isempty(data) && mod(numel(data), 2) == 0
    [colors, data] = deal(data{end}, data(1:end-1));
    missing = size(data{end}, 1:2) - size(colors, 1:2);
    if ~isequal(missing, [0 0]) && ~isequal(missing, [1 1]) && ~any(strncmpi(pairs, 'texture', 7))
        error('MATLAB:graphics:SizeMismatch', 'The colours of %s must be as large as Z.', caller);
    end
    pairs = [{'CData', colors}, pairs];
end
if ~isempty(data)
    pairs = [sinter_grid_properties(caller, data), pairs];
end
h = sinter_graphic('surface', prepare(ax), look{:}, pairs{:});
end
