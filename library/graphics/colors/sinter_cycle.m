function map = sinter_cycle(colors, varargin)
% A colour map that repeats the given colours.
map = colors(mod(0:sinter_map_length(varargin{:}) - 1, size(colors, 1)) + 1, :);
end
