function varargout = axis(varargin)
% axis(ax, [xmin xmax ymin ymax zmin zmax])
% axis equal
% limits = axis
% Sets the limits or the style of axes: auto, manual, tight, padded, tickaligned, equal, image,
% square, normal, vis3d, fill, xy, ij, on or off.
% Example:
%   plot(cos(0:0.1:7), sin(0:0.1:7)); axis equal
[ax, args] = sinter_target(varargin);
for k = 1:numel(ax)
    for given = args
        if isnumeric(given{1})
            set_limits(ax(k), given{1});
        else
            set_styles(ax(k), split(lower(strtrim(string(given{1})))));
        end
    end
end
if isempty(args) || nargout > 0
    limits = get(ax(1), {'XLim', 'YLim', 'ZLim'});
    varargout = {[limits{1:2 + ~is_flat(ax(1))}]};
end
end

function tf = is_flat(ax)
tf = isequal(get(ax, 'View'), [0 90]);
end

function set_limits(ax, limits)
if ~any(numel(limits) == [4 6 8])
    error('MATLAB:axis:InvalidLimits', 'axis needs 4, 6 or 8 limits.');
end
names = {'XLim', 'YLim', 'ZLim', 'CLim'};
set(ax, names(1:numel(limits) / 2), num2cell(reshape(limits, 2, []), 1));
if numel(limits) > 4 && is_flat(ax) && ~ishold(ax)
    view(ax, 3);
end
end

function set_styles(ax, words)
if numel(words) == 2 && words(1) == "auto" && all(ismember(char(words(2)), 'xyz'))
    set_each(ax, 'LimMode', 'auto', char(words(2)));
    return
end
for word = words'
    set_style(ax, char(word));
end
end

function set_each(ax, suffix, value, letters)
for letter = letters
    set(ax, [letter, suffix], value);
end
end

function set_style(ax, style)
switch style
    case {'auto', 'manual'}
        set_each(ax, 'LimMode', style, 'XYZ');
        if strcmp(style, 'auto')
            set_each(ax, 'LimitMethod', 'tickaligned', 'XYZ');
        end
    case {'tight', 'padded', 'tickaligned'}
        set_each(ax, 'LimMode', 'auto', 'XYZ');
        set_each(ax, 'LimitMethod', style, 'XYZ');
        if strcmp(get(ax, 'DataAspectRatioMode'), 'manual')
            set(ax, 'PlotBoxAspectRatioMode', 'auto');
        end
    case 'equal'
        if strcmp(get(ax, 'XLimitMethod'), 'tickaligned')
            set(ax, 'PlotBoxAspectRatioMode', 'manual');
        end
        set(ax, 'DataAspectRatio', [1 1 1]);
    case 'image'
        set(ax, 'DataAspectRatio', [1 1 1]);
        set_style(ax, 'tight');
    case 'square'
        set(ax, 'PlotBoxAspectRatio', [1 1 1], 'DataAspectRatioMode', 'auto');
    case {'normal', 'fill'}
        set(ax, 'PlotBoxAspectRatioMode', 'auto', 'DataAspectRatioMode', 'auto');
    case 'vis3d'
        set(ax, 'PlotBoxAspectRatioMode', 'manual');
    case 'xy'
        set(ax, 'YDir', 'normal');
    case 'ij'
        set(ax, 'YDir', 'reverse');
    case {'on', 'off'}
        set(ax, 'Visible', style);
    otherwise
        error('MATLAB:axis:UnknownOption', 'axis has no option ''%s''.', style);
end
end
