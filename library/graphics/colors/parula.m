function map = parula(varargin)
% map = parula(count)
% The default colour map, from blue through green to yellow.
% Example:
%   map = parula(4)
stops = [0.2422 0.1504 0.6603; 0.2803 0.2782 0.9221; 0.2440 0.4358 0.9988; 0.1540 0.5902 0.9218
         0.0297 0.7082 0.8163; 0.1938 0.7758 0.6251; 0.5044 0.7993 0.3480; 0.8634 0.7406 0.1596
         0.9892 0.8136 0.1885; 0.9769 0.9839 0.0805];
map = sinter_gradient(stops, varargin{:});
end
