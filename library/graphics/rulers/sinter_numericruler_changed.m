function sinter_numericruler_changed(ruler, ~)
% Passes new limits on to the rulers that linkaxes has tied to this one.
links = get(ruler, 'Links');
if ~isempty(links)
    sinter_store(setdiff(links, ruler), 'Limits', get(ruler, 'Limits'));
end
end
