function map = prism(varargin)
% map = prism(count)
% A colour map that repeats six colours of the rainbow.
% Example:
%   map = prism(4)
map = sinter_cycle([1 0 0; 1 0.5 0; 1 1 0; 0 1 0; 0 0 1; 2/3 0 1], varargin{:});
end
