function map = jet(varargin)
% map = jet(count)
% A colour map from blue through cyan and yellow to red.
% Example:
%   map = jet(4)
count = sinter_map_length(varargin{:});
quarter = ceil(count / 4);
green_peak = ceil(quarter / 2) - (mod(count, 4) == 1) + (3 * quarter) / 2;
map = max(min(1.5 - abs((1:count)' - green_peak - [quarter, 0, -quarter]) / quarter, 1), 0);
end
