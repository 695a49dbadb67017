function [u, dudx] = pdeval(m, x, values, points)
% [u, dudx] = pdeval(m, x, values, points)
% Interpolates one component of a solution of pdepe at one time, as pdepe itself does.
% Example:
%   [u, dudx] = pdeval(0, 0:2, [0 1 4], 1.5)
[x, values] = deal(x(:)', values(:).');
k = discretize(points(:)', x);
if any(isnan(k))
    error('MATLAB:pdeval:SolOutsideInterval', 'The points must lie within the mesh.');
end
is_singular = m > 0 && x(1) == 0;
[covered, slope] = sinter_mesh_coordinate(m, is_singular, x(k), points(:)');
rise = (values(k + 1) - values(k)) ./ sinter_mesh_coordinate(m, is_singular, x(k), x(k + 1));
[u, dudx] = deal(values(k) + rise .* covered, rise .* slope);
end
