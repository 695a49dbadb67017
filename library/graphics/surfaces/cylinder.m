function varargout = cylinder(radii, count)
% [X, Y, Z] = cylinder(radii, n)
% A surface of revolution of height 1, with n faces around it. Without outputs it is drawn.
% Example:
%   [X, Y, Z] = cylinder([1 2 1], 8);
arguments
    radii = 1
    count = 20
end
radii = radii(:) .* ones(1 + isscalar(radii), 1);
turns = 2 * (0:count) / count;
varargout = {radii * cospi(turns), radii * sinpi(turns), ...
             linspace(0, 1, numel(radii))' * ones(size(turns))};
if nargout == 0
    surf(varargout{:});
    varargout = {};
end
end
