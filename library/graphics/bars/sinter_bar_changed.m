function sinter_bar_changed(h, names)
% Works out the sides of the bars of one series and of its peers.
peers = sinter_peers(h, names);
count = numel(peers);
is_stacked = strcmp(get(h, 'BarLayout'), 'stacked');
[above, below] = deal(0);
for k = 1:count
    [x, y] = deal(double(peers(k).XData(:)'), double(peers(k).YData(:)'));
    room = min([diff(unique(x(isfinite(x)))), Inf]);
    room(isinf(room)) = 1;
    if ~is_stacked && count > 1
        room = room * min(0.8, count / (count + 1.5)) / count;
        x = x + room * (k - (count + 1) / 2);
    end
    bottoms = get(h, 'BaseValue') + zeros(size(y));
    if is_stacked && k > 1 && numel(above) == numel(y)
        bottoms = above .* (y >= 0) + below .* (y < 0);
        y = bottoms + y;
    else
        [above, below] = deal(zeros(size(y)));
    end
    [above, below] = deal(max(above, y), min(below, y));
    half = room * get(h, 'BarWidth') / 2;
    sinter_store(peers(k), 'Lefts', x - half, 'Rights', x + half, 'Bottoms', bottoms, 'Tops', y, ...
                 'XEndPoints', x, 'YEndPoints', y);
end
end
