function varargout = polarscatter(varargin)
% h = polarscatter(ax, theta, rho, areas, colors, 'filled', marker, Name, value, ...)
% As scatter, by angle in radians and radius.
% Example:
%   polarscatter(1:6, 1:6); clf
h = sinter_scatter('polarscatter', varargin, 2, @(ax) get(polarplot(ax, NaN, 'HandleVisibility', 'off', 'Color', 'k'), 'Parent'));
varargout(1:nargout) = {h};
end
