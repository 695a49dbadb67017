function map = gray(varargin)
% map = gray(count)
% A colour map from black to white.
% Example:
%   map = gray(4)
map = sinter_gradient([0 0 0; 1 1 1], varargin{:});
end
