function varargout = stem(varargin)
% h = stem(ax, X, Y, 'filled', spec, Name, value, ...)
% Draws each value as a marker on a stem.
% Example:
%   stem(0:9, 0.8 .^ (0:9), 'filled')
[ax, args] = sinter_target(varargin);
[data, pairs, is_filled] = sinter_plot_arguments('stem', args, 1:2, {'filled'});
series = sinter_series_data('stem', sinter_with_x(data));
h = sinter_stems(sinter_prepare(ax, 'axes', 'Box', 'on'), series, pairs, is_filled);
varargout(1:nargout) = {h};
end
