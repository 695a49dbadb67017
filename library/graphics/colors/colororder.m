function varargout = colororder(varargin)
% colororder(target, colors)
% colors = colororder(target)
% Sets or gets the colours that plots take in turn, for a figure or axes: RGB rows, names, or
% 'default'.
% Example:
%   plot(magic(3)); colororder(gca, {'red', '#0072BD', 'k'})
if nargin > 0 && isscalar(varargin{1}) && isgraphics(varargin{1})
    [target, args] = deal(varargin{1}, varargin(2:end));
else
    [target, args] = deal(gcf, varargin);
end
name = 'ColorOrder';
if ~isprop(target, name)
    name = 'DefaultAxesColorOrder';
end
if ~isempty(args)
    colors = colors_of(args{1});
    set(target, name, colors);
    set(findobj(target, '-property', 'ColorOrder'), 'ColorOrder', colors);
end
if isempty(args) || nargout > 0
    varargout = {get(target, name)};
end
end

function colors = colors_of(colors)
if any(strcmpi(colors, 'default') | strcmpi(colors, 'gem'))
    colors = get(0, 'FactoryAxesColorOrder');
elseif ~isnumeric(colors)
    names = cellstr(colors);
    colors = cellfun(@sinter_color, names(:), 'UniformOutput', false);
    unknown = find(cellfun(@isempty, colors), 1);
    if ~isempty(unknown)
        error('MATLAB:graphics:colororder:InvalidColor', 'There is no colour ''%s''.', ...
              names{unknown});
    end
    colors = cell2mat(colors);
end
end
