function q = dblquad(f, varargin)
% q = dblquad(f, xmin, xmax, ymin, ymax, tolerance, method, extra...)
% The integral over a rectangle of f(x, y, extra...), which takes a vector x and a scalar y.
% Example:
%   q = dblquad(@(x, y) x * y, 0, 1, 0, 2)
q = sinter_box_integral(2, f, varargin);
end
