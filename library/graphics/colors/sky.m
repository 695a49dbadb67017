function map = sky(varargin)
% map = sky(count)
% A colour map from pale to deep blue.
% Example:
%   map = sky(4)
map = sinter_gradient([0.9 0.9447 0.9741; 0 0.447 0.741], varargin{:});
end
