function pairs = sinter_contour_properties(caller, args, is_filled)
% The properties for the arguments of contour and its kin.
[data, pairs] = sinter_plot_arguments(caller, args, 1:4);
if mod(numel(data), 2) == 0
    [levels, data] = deal(double(data{end}), data(1:end-1));
    if isscalar(levels) && levels >= 1 && levels == fix(levels)
        [low, high] = bounds(double(data{end}(isfinite(data{end}))), 'all');
        levels = low + (high - low) * (~is_filled:levels) / (levels + 1);
    end
    if ~isempty(levels)
        pairs = [{'LevelList', unique(levels(:)')}, pairs];
    end
end
pairs = [sinter_grid_properties(caller, data), pairs];
end
