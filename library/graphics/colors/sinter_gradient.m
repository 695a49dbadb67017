function map = sinter_gradient(stops, varargin)
% A colour map that passes through evenly spaced colours.
count = sinter_map_length(varargin{:});
places = (0:count - 1)' / max(count - 1, 1) * (size(stops, 1) - 1);
before = min(floor(places), size(stops, 1) - 2);
part = places - before;
map = min((1 - part) .* stops(before + 1, :) + part .* stops(before + 2, :), 1);
end
