function varargout = subplot(varargin)
% ax = subplot(rows, columns, tiles, Name, value, ...)
% ax = subplot('Position', box)
% Makes the axes in one or more tiles of a grid current, and makes them if need be, deleting any
% that are in the way. Tiles count along the rows. The flag 'replace' starts afresh.
% Example:
%   subplot(2, 1, 1); plot(1:3); subplot(2, 1, 2); bar(1:3); clf
narginchk(1, Inf);
if nargin == 1 && isgraphics(varargin{1}, 'axes')
    [varargout{1:nargout}] = axes(varargin{1});
    return
end
[f, args] = sinter_figure_target(varargin);
[place, box, args] = read_place(args);
replaces = strcmpi(args, 'replace');
args = args(~replaces & ~strcmpi(args, 'align'));
ax = [];
others = get(f, 'Children');
for k = 1:numel(others)
    own = box_of(others(k));
    if isempty(ax) && ~any(replaces) && max(abs(own - box)) < 1e-9
        ax = others(k);
    elseif all(min(own(3:4), box(3:4)) - max(own(1:2), box(1:2)) > 1e-9)
        delete(others(k));
    end
end
if isempty(ax)
    ax = sinter_graphic('axes', f, place{:});
end
if ~isempty(args)
    set(ax, args{:});
end
set(f, 'CurrentAxes', ax);
varargout(1:nargout) = {ax};
end

function [place, box, args] = read_place(args)
if strncmpi(args{1}, 'Position', 3) && numel(args) > 1
    [place, box, args] = deal({'Position', args{2}}, box_at(args{2}), args(3:end));
    return
end
if numel(args) < 3 || ~isnumeric(args{2})
    args = [num2cell(num2str(args{1}) - '0'), args(2:end)];
end
grid = double([args{1:min(end, 3)}]);
if numel(grid) < 3 || any(grid < 1 | grid ~= fix(grid)) || max(grid(3:end)) > grid(1) * grid(2)
    error('MATLAB:subplot:SubplotIndexTooLarge', ...
          'subplot needs whole numbers of rows and columns, and tiles within that grid.');
end
rows = floor((grid(3:end) - 1) / grid(2));
columns = mod(grid(3:end) - 1, grid(2));
box = [min(columns), min(rows), max(columns) + 1, max(rows) + 1] ./ grid([2 1 2 1]);
[place, args] = deal({'Cell', [box, max(grid(1:2))]}, args(4:end));
end

function box = box_at(position)
% Left, top, right and bottom.
box = [position(1), 1 - position(2) - position(4), position(1) + position(3), 1 - position(2)];
end

function box = box_of(child)
if isgraphics(child, 'tiledlayout')
    box = [-1 -1 2 2];
elseif ~isempty(get(child, 'Cell'))
    box = get(child, 'Cell');
    box = box(1:4);
elseif strcmp(get(child, 'PositionMode'), 'manual')
    box = box_at(get(child, 'Position'));
else
    box = [0 0 1 1];
end
end
