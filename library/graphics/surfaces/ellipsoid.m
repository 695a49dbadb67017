function varargout = ellipsoid(x, y, z, a, b, c, varargin)
% [X, Y, Z] = ellipsoid(x, y, z, a, b, c, n)
% An ellipsoid with that centre and those half axes, as n by n faces. Without outputs it is drawn.
% Example:
%   [X, Y, Z] = ellipsoid(0, 0, 0, 3, 2, 1, 8);
[X, Y, Z] = sphere(varargin{:});
varargout = {x + a * X, y + b * Y, z + c * Z};
if nargout == 0
    surf(varargout{:});
    varargout = {};
end
end
