function varargout = nexttile(varargin)
% ax = nexttile(t, tile, [rows columns])
% Makes current the axes in the next free tile of a tiled layout, or in the given one. They may span
% several rows and columns.
% Example:
%   tiledlayout(2, 2); nexttile; nexttile; nexttile([1 2]); clf
if nargin > 0 && isobject(varargin{1}) && ~isstring(varargin{1})
    [t, varargin] = deal(varargin{1}, varargin(2:end));
else
    t = findobj(gcf, '-depth', 1, 'Type', 'tiledlayout');
end
if isempty(t)
    t = tiledlayout('flow');
end
sinter_check_whole('nexttile', [varargin{:}], 1);
is_span = cellfun(@numel, varargin) == 2;
[tile, span] = deal([varargin{~is_span}], [varargin{is_span}, 1, 1]);
span = span(1:2);
others = get(t, 'Children');
taken = arrayfun(@(ax) covered(t, ax.Layout.Tile, ax.Layout.TileSpan), others, 'UniformOutput', ...
                 false);
if isempty(tile)
    tile = first_free(t, span, [taken{:}]);
end
wanted = covered(t, tile, span);
if isempty(wanted)
    error('MATLAB:nexttile:InvalidTile', 'The layout has no room for this tile.');
end
is_same = cellfun(@(own) isequal(own, wanted) || (~any(is_span) && isequal(min(own), tile)), taken);
if any(is_same)
    ax = others(find(is_same, 1));
else
    delete(others(cellfun(@(own) any(ismember(own, wanted)), taken)));
    ax = sinter_graphic('axes', t);
    set(get(ax, 'Layout'), 'Tile', tile, 'TileSpan', span);
end
set(get(t, 'Parent'), 'CurrentAxes', ax);
varargout(1:nargout) = {ax};
end

function tiles = covered(t, tile, span)
% The numbers of the tiles, or none if they do not fit.
if ~strcmp(get(t, 'TileArrangement'), 'fixed')
    if any(span > 1)
        error('Sinter:unsupported', 'Tiles can span only in a layout with a fixed grid.');
    end
    tiles = tile;
    return
end
order = 1:2;
if strcmp(get(t, 'TileIndexing'), 'columnmajor')
    order = [2 1];
end
grid = get(t, 'GridSize');
[grid, span] = deal(grid(order), span(order));
tiles = reshape(tile + (0:span(2) - 1)' + grid(2) * (0:span(1) - 1), 1, []);
if mod(tile - 1, grid(2)) + span(2) > grid(2) || tiles(end) > prod(grid)
    tiles = [];
end
end

function tile = first_free(t, span, taken)
for tile = 1:prod(get(t, 'GridSize')) + 1
    wanted = covered(t, tile, span);
    if ~isempty(wanted) && ~any(ismember(wanted, taken))
        return
    end
end
end
