function map = winter(varargin)
% map = winter(count)
% A colour map from blue to green.
% Example:
%   map = winter(4)
map = sinter_gradient([0 0 1; 0 1 0.5], varargin{:});
end
