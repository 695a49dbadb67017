function varargout = brighten(varargin)
% brighten(amount)
% map = brighten(map, amount)
% Makes a colour map, or the current one, brighter for an amount up to 1 or darker down to -1.
% Example:
%   map = brighten(gray(4), 0.5)
narginchk(1, 2);
amount = varargin{end};
if ~isscalar(amount) || ~(abs(amount) <= 1)
    error('MATLAB:brighten:InvalidBeta', 'The amount must be from -1 to 1.');
end
if nargin == 2 && size(varargin{1}, 2) == 3
    map = varargin{1};
else
    map = colormap(varargin{1:end-1});
end
map = map .^ (max(1 - abs(amount), sqrt(eps)) ^ sign(amount));
if nargout > 0
    varargout = {map};
else
    colormap(map);
end
end
