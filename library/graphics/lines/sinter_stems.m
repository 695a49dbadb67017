function h = sinter_stems(ax, series, pairs, is_filled)
% For stem and stem3. A marker alone in the specification does not take the stems away.
if numel(pairs) > 3 && isequal(pairs(1:2), {'LineStyle', 'none'}) && any(strcmp(pairs(3:min(end, 5)), 'Marker'))
    pairs(1:2) = [];
end
if is_filled
    pairs = [{'MarkerFaceColor', 'auto'}, pairs];
end
names = {'XData', 'YData', 'ZData'};
h = sinter_add_series('stem', ax, names(1:size(series, 2)), series, pairs);
end
