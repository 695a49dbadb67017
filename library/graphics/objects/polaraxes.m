function varargout = polaraxes(varargin)
% ax = polaraxes(parent, Name, value, ...)
% Makes polar axes.
% Example:
%   figure; polaraxes('ThetaZeroLocation', 'top'); close
[parent, args] = sinter_figure_target(varargin);
ax = sinter_graphic('polaraxes', parent, 'ThetaGrid', 'on', 'RGrid', 'on', args{:});
set(ancestor(ax, 'figure'), 'CurrentAxes', ax);
varargout(1:nargout) = {ax};
end
