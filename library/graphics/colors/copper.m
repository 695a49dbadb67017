function map = copper(varargin)
% map = copper(count)
% A colour map from black to copper.
% Example:
%   map = copper(4)
map = min(gray(varargin{:}) .* [1.25 0.7812 0.4975], 1);
end
