function varargout = pcolor(varargin)
% h = pcolor(ax, X, Y, C, Name, value, ...)
% Colours the cells of a grid by the values at their first corners.
% Example:
%   pcolor(peaks(20)); shading flat
[ax, args] = sinter_target(varargin);
[data, pairs] = sinter_plot_arguments('pcolor', args, [1 3]);
grid = sinter_grid_properties('pcolor', [data(1:end-1), {zeros(size(data{end}))}]);
ax = sinter_prepare(ax, 'axes', 'Box', 'on', 'Layer', 'top');
h = sinter_graphic('surface', ax, grid{:}, 'CData', data{end}, pairs{:});
varargout(1:nargout) = {h};
end
