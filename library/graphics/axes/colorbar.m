function varargout = colorbar(varargin)
% h = colorbar(ax, location, Name, value, ...)
% colorbar off
% Shows the colour scale of axes, on a side such as 'eastoutside' or 'southoutside'.
% Example:
%   imagesc(magic(4)); c = colorbar; c.Label.String = 'Count';
if nargin > 0 && isscalar(varargin{1}) && isgraphics(varargin{1}, 'colorbar')
    varargin{1} = get(varargin{1}, 'Parent');
end
varargin(strcmpi(varargin, 'peer')) = {'Parent'};
[ax, args] = sinter_target(varargin);
if mod(numel(args), 2) == 1 && any(strcmpi(args{1}, {'off', 'hide', 'delete'}))
    delete(get(ax, 'Colorbar'));
    return
elseif mod(numel(args), 2) == 1 && ~isstruct(args{1})
    old = strncmpi(args{1}, {'vertical', 'horizontal'}, 4);
    sides = {'eastoutside', 'southoutside', args{1}};
    args = [{'Location', sides{find([old, true], 1)}}, args(2:end)];
end
h = sinter_part(ax, 'Colorbar');
set(h, 'Visible', 'on', args{:});
varargout(1:nargout) = {h};
end
