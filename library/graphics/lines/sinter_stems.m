function h = sinter_stems(ax, series, pairs, is_filled)
% For stem and stem3.
if is_filled
    pairs = [{'MarkerFaceColor', 'auto'}, pairs];
end
names = {'XData', 'YData', 'ZData'};
h = sinter_add_series('stem', ax, names(1:size(series, 2)), series, pairs);
end
