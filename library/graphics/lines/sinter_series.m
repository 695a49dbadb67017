function h = sinter_series(type, parent, varargin)
% Adds a plot that takes the next colour and style of its axes, unless it has a colour of its own.
ax = parent;
if isgraphics(parent, 'hggroup')
    ax = ancestor(parent, 'axes');
end
state = get(ax, {'ColorOrderIndex', 'Side', 'LineStyleOrder'});
[index, side, styles] = state{:};
turn = {'SeriesIndex', index};
if ~strcmp(side, 'none')
    turn = {'SeriesIndex', 1 + strcmp(side, 'right'), 'Side', side};
    styles = {'-', '--', ':', '-.'};
    round_count = numel(findobj(ax, '-depth', 1, 'Side', side, '-property', 'MarkerIndices'));
elseif ~isequal(styles, {'-'})
    round_count = floor((index - 1) / size(get(ax, 'ColorOrder'), 1));
end
if strcmp(type, 'line') && ~isequal(styles, {'-'}) && ~isempty(styles)
    turn = [turn, sinter_line_spec(styles{mod(round_count, numel(styles)) + 1})];
end
h = sinter_graphic(type, parent, turn{:}, varargin{:});
if ~any(strcmp(varargin, 'Color'))
    set(ax, 'ColorOrderIndex', index + 1);
end
end
