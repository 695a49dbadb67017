function varargout = stem3(varargin)
% h = stem3(ax, X, Y, Z, 'filled', spec, Name, value, ...)
% h = stem3(Z)
% As stem, in three dimensions.
% Example:
%   stem3(magic(3))
[ax, args] = sinter_target(varargin);
[data, pairs, is_filled] = sinter_plot_arguments('stem3', args, [1 3], {'filled'});
data = sinter_spread_places('stem3', data, 2, 1);
h = sinter_stems(sinter_prepare_3d(ax), cellfun(@(A) A(:)', data, 'UniformOutput', false), ...
                 pairs, is_filled);
varargout(1:nargout) = {h};
end
