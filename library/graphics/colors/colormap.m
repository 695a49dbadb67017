function varargout = colormap(varargin)
% colormap(target, map)
% map = colormap(target)
% Sets or gets the colours of a figure or of axes: a matrix of RGB rows, the name of a function such
% as 'turbo', or 'default'.
% Example:
%   imagesc(magic(4)); colormap gray
if nargin == 2 || (nargin == 1 && isscalar(varargin{1}) && isgraphics(varargin{1}))
    [target, args] = deal(varargin{1}, varargin(2:end));
else
    [target, args] = deal(gcf, varargin);
end
if ~isempty(args)
    set(target, 'Colormap', map_of(args{1}));
    if isgraphics(target, 'figure')
        set(findobj(target, 'Type', 'axes'), 'ColormapMode', 'auto');
    end
elseif nargin == 0 && ~isempty(get(target, 'CurrentAxes'))
    target = get(target, 'CurrentAxes');
end
if isempty(args) || nargout > 0
    varargout = {get(target, 'Colormap')};
end
end

function map = map_of(map)
if isa(map, 'uint8')
    map = double(map) / 255;
elseif strcmpi(map, 'default')
    map = get(0, 'DefaultFigureColormap');
elseif ischar(map) || isstring(map)
    [name, count] = strtok(char(map), '(');
    count = num2cell(sscanf(count, '(%d)'));
    if ~exist(name, 'file')
        name = lower(name);
    end
    map = feval(name, count{:});
end
end
