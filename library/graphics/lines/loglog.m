function varargout = loglog(varargin)
% lines = loglog(ax, X, Y, spec, ..., Name, value, ...)
% As plot, with logarithmic axes.
% Example:
%   loglog([1 10 100], [2 30 400], 'o-')
lines = sinter_plot('loglog', varargin, 'axes', {'Box', 'on', 'XScale', 'log', 'YScale', 'log'});
varargout(1:nargout) = {lines};
end
