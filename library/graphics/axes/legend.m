function varargout = legend(varargin)
% h = legend(ax, objects, labels, Name, value, ...)
% legend(label1, label2, ...)
% legend off
% Names the plots, or the given ones. Without labels it uses their DisplayName, and an empty label
% leaves one out. The Location may be such as 'northwest', 'eastoutside' or 'best'. It also takes
% show, hide, toggle, boxon and boxoff.
% Example:
%   plot(magic(2)); legend('first', 'second', 'Location', 'best')
if nargin > 0 && isscalar(varargin{1}) && isgraphics(varargin{1}, 'legend')
    varargin{1} = get(varargin{1}, 'Parent');
end
[ax, args] = sinter_target(varargin, @() usual_axes(varargin));
if isscalar(args) && is_word(args{1}, {'off', 'show', 'hide', 'toggle', 'boxon', 'boxoff'})
    h = obey(ax, lower(args{1}));
else
    h = sinter_part(ax, 'Legend');
    label(h, ax, args);
end
varargout = {h, gobjects(0), gobjects(0), {}};
if nargout > 2
    varargout(3:4) = get(h, {'PlotChildren', 'String'});
end
varargout = varargout(1:nargout);
end

function tf = is_word(arg, words)
tf = ((ischar(arg) && isrow(arg)) || isStringScalar(arg)) && any(strcmpi(arg, words));
end

function tf = are_objects(args)
tf = ~isempty(args) && ~ischar(args{1}) && ~isempty(args{1}) && ...
     all(isprop(sinter_handles(args{1}), 'DisplayName'), 'all');
end

function ax = usual_axes(args)
if are_objects(args)
    ax = ancestor(args{1}(1), {'axes', 'polaraxes'});
else
    ax = gca;
end
end

function h = obey(ax, command)
h = get(ax, 'Legend');
if strcmp(command, 'off')
    delete(h);
elseif any(strcmp(command, {'boxon', 'boxoff'}))
    set(h, 'Box', command(4:end));
else
    shows = strcmp(command, 'show') || ...
        (strcmp(command, 'toggle') && ~strcmp(get(h, 'Visible'), 'on'));
    h = sinter_part(ax, 'Legend');
    set(h, 'Visible', shows);
end
end

function label(h, ax, args)
is_chosen = are_objects(args);
if is_chosen
    [objects, args] = deal(sinter_handles(args{1}(:)), args(2:end));
end
[labels, pairs] = read_labels(h, args);
if ~is_chosen && ~isempty(labels)
    set(h, 'PlotChildrenMode', 'auto');
    objects = get(h, 'PlotChildren');
end
if ~isempty(labels)
    if numel(labels) > numel(objects)
        warning('MATLAB:legend:IgnoringExtraEntries', 'Ignoring extra legend entries.');
    end
    kept = find(~cellfun(@isempty, labels(1:min(end, numel(objects)))));
    objects = objects(kept);
    set(objects, {'DisplayName'}, reshape(labels(kept), [], 1));
end
if is_chosen || ~isempty(labels)
    set(h, 'PlotChildren', objects, 'Newest', max([0; double(allchild(ax))]));
end
set(h, 'Visible', 'on', pairs{:});
if strcmp(get(h, 'AutoUpdate'), 'off')
    set(h, 'PlotChildrenMode', 'manual');
end
end

function [labels, pairs] = read_labels(h, args)
leading = {};
while numel(args) > 2 && is_word(args{1}, {'Location', 'Orientation'})
    [leading, args] = deal([leading, args(1:2)], args(3:end));
end
if numel(args) > 1 && isnumeric(args{end}) && isscalar(args{end}) && any(args{end} == -1:4) ...
   && ~starts_pairs(h, args(end - 1:end))
    corners = {'northeastoutside', 'best', 'northeast', 'northwest', 'southwest', 'southeast'};
    [leading, args] = deal([leading, {'Location'}, corners(args{end} + 2)], args(1:end - 1));
end
count = 0;
while count < numel(args) && ~starts_pairs(h, args(count + 1:end))
    count = count + 1;
    if ~(ischar(args{count}) && size(args{count}, 1) <= 1) && ~isStringScalar(args{count})
        break
    end
end
[labels, pairs] = deal(args(1:count), [leading, args(count + 1:end)]);
for k = 1:count
    if ~(ischar(labels{k}) || isstring(labels{k}) || iscell(labels{k}))
        error('MATLAB:legend:InvalidArgument', ...
              'legend takes plotted objects, and labels that are text.');
    elseif ~iscell(labels{k})
        labels{k} = cellstr(labels{k});
    end
    labels{k} = reshape(labels{k}, 1, []);
end
labels = [labels{:}];
end

function tf = starts_pairs(h, args)
% A label such as 'Position' or 'Color' is told from a name by what follows it.
name = args{1};
tf = mod(numel(args), 2) == 0 && (ischar(name) || isStringScalar(name)) && size(name, 1) == 1;
if tf && any(strcmpi(name, {'Position', 'Color', 'Type', 'String', 'Title', 'Units', 'Direction'}))
    tf = isnumeric(args{2}) || strcmpi(args{2}, 'none') || ~isempty(sinter_color(args{2}));
elseif tf
    tf = isprop(h, name) || strcmpi(name, 'loc');
end
end
