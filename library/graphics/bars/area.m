function varargout = area(varargin)
% areas = area(ax, x, Y, base, Name, value, ...)
% Fills the room under a curve. The columns of a matrix are stacked.
% Example:
%   area([1 2; 3 1; 2 2])
[ax, args] = sinter_target(varargin);
[data, pairs] = sinter_plot_arguments('area', args, 1:3);
if numel(data) == 3 || (numel(data) == 2 && isscalar(data{2}) && ~isscalar(data{1}))
    [pairs, data] = deal([{'BaseValue', data{end}}, pairs], data(1:end-1));
end
series = sinter_series_data('area', sinter_with_x(data));
ax = sinter_prepare(ax, 'axes', 'Box', 'on', 'Layer', 'top');
areas = sinter_add_series('area', ax, {'XData', 'YData'}, series, pairs)';
sinter_join_peers(areas);
varargout(1:nargout) = {areas};
end
