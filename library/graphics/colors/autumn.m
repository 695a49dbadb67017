function map = autumn(varargin)
% map = autumn(count)
% A colour map from red to yellow.
% Example:
%   map = autumn(4)
map = sinter_gradient([1 0 0; 1 1 0], varargin{:});
end
