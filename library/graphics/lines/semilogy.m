function varargout = semilogy(varargin)
% lines = semilogy(ax, X, Y, spec, ..., Name, value, ...)
% As plot, with a logarithmic y-axis.
% Example:
%   semilogy([1 10 100], [2 30 400], 'o-')
lines = sinter_plot('semilogy', varargin, 'axes', {'Box', 'on', 'YScale', 'log'});
varargout(1:nargout) = {lines};
end
