function map = summer(varargin)
% map = summer(count)
% A colour map from green to yellow.
% Example:
%   map = summer(4)
map = sinter_gradient([0 0.5 0.4; 1 1 0.4], varargin{:});
end
