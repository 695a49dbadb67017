function sinter_area_changed(h, names)
% Stacks an area and its peers.
peers = sinter_peers(h, names);
tops = [];
for k = 1:numel(peers)
    [x, y] = deal(peers(k).XData, double(peers(k).YData(:)'));
    if numel(tops) == numel(y)
        [bottoms, y] = deal(tops, tops + y);
    else
        bottoms = get(h, 'BaseValue') + zeros(size(y));
    end
    sinter_store(peers(k), 'Lefts', x, 'Rights', x, 'Bottoms', bottoms, 'Tops', y);
    tops = y;
    tops(isnan(y)) = bottoms(isnan(y));
end
end
