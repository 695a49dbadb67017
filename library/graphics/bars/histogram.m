function varargout = histogram(varargin)
% h = histogram(ax, X, count, Name, value, ...)
% h = histogram(X, edges)
% Draws the counts of histcounts, whose options it takes. With 'BinEdges' and 'BinCounts' it needs
% no data, and the DisplayStyle 'stairs' draws only the outline.
% Example:
%   histogram([1 2 2 3 3 3], 'Normalization', 'probability')
[ax, args] = sinter_target(varargin);
[data, pairs] = sinter_plot_arguments('histogram', args, 0:2);
names = {'Data', 'BinEdges'};
if numel(data) == 2 && isscalar(data{2})
    names{2} = 'NumBins';
end
if any(strncmpi(pairs, 'stairs', 5))
    pairs = [{'EdgeColor', 'auto'}, pairs];
end
ax = sinter_prepare(ax, 'axes', 'Box', 'on');
h = sinter_series('histogram', ax, names(1:numel(data)), data, pairs{:});
varargout(1:nargout) = {h};
end
