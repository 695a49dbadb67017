function peers = sinter_peers(h, names)
% The bars or areas that share their room with one, which have just taken its shared properties.
peers = get(h, 'Peers');
if ~any(peers == h)
    peers = h;
end
for name = intersect(names, {'BaseValue', 'BarWidth', 'BarLayout'})
    sinter_store(peers, name{1}, get(h, name{1}));
end
end
