function varargout = plot3(varargin)
% lines = plot3(ax, X, Y, Z, spec, ..., Name, value, ...)
% As plot, in three dimensions.
% Example:
%   t = 0:0.1:20; plot3(cos(t), sin(t), t)
lines = sinter_plot('plot3', varargin, 'axes', {'View', [-37.5 30]});
varargout(1:nargout) = {lines};
end
