function [distance, slope] = sinter_mesh_coordinate(m, is_singular, from, to)
% [distance, slope] = sinter_mesh_coordinate(m, is_singular, from, to)
% The integral of x^-m between two points, and its integrand at the second: the coordinate in which
% pdepe's solution is linear. On a mesh that starts on the axis, m counts as -1.
if is_singular
    m = -1;
end
slope = to .^ -m;
if m == 1
    distance = log(to ./ from);
else
    distance = (to .^ (1 - m) - from .^ (1 - m)) / (1 - m);
end
end
