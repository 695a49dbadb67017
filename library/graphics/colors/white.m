function map = white(varargin)
% map = white(count)
% A colour map that is all white.
% Example:
%   map = white(4)
map = sinter_cycle([1 1 1], varargin{:});
end
