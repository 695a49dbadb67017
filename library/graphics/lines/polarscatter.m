function varargout = polarscatter(varargin)
% h = polarscatter(ax, theta, rho, areas, colors, 'filled', marker, Name, value, ...)
% As scatter, by angle in radians and radius.
% Example:
%   polarscatter(1:6, 1:6); clf
prepare = @(ax) sinter_prepare(ax, 'polaraxes', 'ThetaGrid', 'on', 'RGrid', 'on');
h = sinter_scatter('polarscatter', varargin, 2, prepare);
varargout(1:nargout) = {h};
end
