function varargout = scatter(varargin)
% h = scatter(ax, x, y, areas, colors, 'filled', marker, Name, value, ...)
% Draws markers, with areas in square points. Colours are a name, RGB rows, or values for the colour
% map.
% Example:
%   scatter(1:4, [2 1 4 3], 60, 1:4, 'filled')
h = sinter_scatter('scatter', varargin, 2, @(ax) sinter_prepare(ax, 'axes'));
varargout(1:nargout) = {h};
end
