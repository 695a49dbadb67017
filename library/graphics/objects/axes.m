function varargout = axes(varargin)
% ax = axes(parent, Name, value, ...)
% axes(ax)
% Makes axes, or makes the given ones current.
% Example:
%   inset = axes('Position', [0.6 0.6 0.25 0.25]);
ax = sinter_target(varargin(1:min(end, 1)), @() []);
if isempty(ax)
    [parent, args] = sinter_figure_target(varargin);
    ax = sinter_graphic('axes', parent, args{:});
else
    if nargin > 1
        set(ax, varargin{2:end});
    end
    set(0, 'CurrentFigure', ancestor(ax, 'figure'));
end
set(ancestor(ax, 'figure'), 'CurrentAxes', ax);
varargout(1:nargout) = {ax};
end
