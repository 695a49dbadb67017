function varargout = polarplot(varargin)
% lines = polarplot(ax, theta, rho, spec, ..., Name, value, ...)
% As plot, by angle in radians and radius.
% Example:
%   theta = 0:0.01:2*pi; polarplot(theta, sin(2 * theta)); clf
lines = sinter_plot('polarplot', varargin, 'polaraxes', {'ThetaGrid', 'on', 'RGrid', 'on'});
varargout(1:nargout) = {lines};
end
