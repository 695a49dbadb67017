function varargout = surfnorm(varargin)
% [Nx, Ny, Nz] = surfnorm(X, Y, Z)
% The unit normals of a surface, from differences. Without outputs they are drawn on it.
% Example:
%   [Nx, Ny, Nz] = surfnorm(peaks(5));
data = sinter_spread_places('surfnorm', sinter_plot_arguments('surfnorm', varargin, [1 3]), 2, 1);
[across, down] = cellfun(@gradient, data, 'UniformOutput', false);
normals = cross(cat(3, across{:}), cat(3, down{:}), 3);
varargout = num2cell(normals ./ max(vecnorm(normals, 2, 3), realmin), [1 2]);
if nargout == 0
    ax = get(surf(varargin{:}), 'Parent');
    sinter_series('quiver', ax, {'XData', 'YData', 'ZData', 'UData', 'VData', 'WData'}, ...
                  [data, varargout(:)'], 'Color', 'r', 'ShowArrowHead', 'off');
    varargout = {};
end
end
