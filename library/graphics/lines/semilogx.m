function varargout = semilogx(varargin)
% lines = semilogx(ax, X, Y, spec, ..., Name, value, ...)
% As plot, with a logarithmic x-axis.
% Example:
%   semilogx([1 10 100], [2 30 400], 'o-')
lines = sinter_plot('semilogx', varargin, 'axes', {'Box', 'on', 'XScale', 'log'});
varargout(1:nargout) = {lines};
end
