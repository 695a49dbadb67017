function map = cool(varargin)
% map = cool(count)
% A colour map from cyan to magenta.
% Example:
%   map = cool(4)
map = sinter_gradient([0 1 1; 1 0 1], varargin{:});
end
