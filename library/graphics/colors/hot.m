function map = hot(varargin)
% map = hot(count)
% A colour map from black through red and yellow to white.
% Example:
%   map = hot(4)
count = sinter_map_length(varargin{:});
third = fix(3 / 8 * count);
map = max(min(((1:count)' - [0, 1, 2] * third) ./ [third, third, count - 2 * third], 1), 0);
end
