function varargout = animatedline(varargin)
% h = animatedline(ax, x, y, z, Name, value, ...)
% A line that addpoints lengthens. It keeps the last MaximumNumPoints.
% Example:
%   h = animatedline; addpoints(h, 1, 2); addpoints(h, 2, 3)
[ax, args] = sinter_target(varargin);
[data, pairs] = sinter_plot_arguments('animatedline', args, [0 2 3]);
h = sinter_graphic('animatedline', ax, 'XData', [], 'Side', sinter_side(ax), pairs{:});
if ~isempty(data)
    addpoints(h, data{:});
end
varargout(1:nargout) = {h};
end
