function map = flag(varargin)
% map = flag(count)
% A colour map that repeats red, white, blue and black.
% Example:
%   map = flag(4)
map = sinter_cycle([1 0 0; 1 1 1; 0 0 1; 0 0 0], varargin{:});
end
