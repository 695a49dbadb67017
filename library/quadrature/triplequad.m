function q = triplequad(f, varargin)
% q = triplequad(f, xmin, xmax, ymin, ymax, zmin, zmax, tolerance, method, extra...)
% The integral over a box of f(x, y, z, extra...), which takes a vector x and scalars y and z.
% Example:
%   q = triplequad(@(x, y, z) x * y * z, 0, 1, 0, 1, 0, 2)
q = sinter_box_integral(3, f, varargin);
end
