function varargout = scatter3(varargin)
% h = scatter3(ax, x, y, z, areas, colors, 'filled', marker, Name, value, ...)
% As scatter, in three dimensions.
% Example:
%   scatter3(1:4, [2 1 4 3], [1 1 2 2])
h = sinter_scatter('scatter3', varargin, 3, @sinter_prepare_3d);
varargout(1:nargout) = {h};
end
