function varargout = hggroup(varargin)
% group = hggroup(ax, Name, value, ...)
% An object that can be the Parent of others, to show, hide or delete them together.
% Example:
%   group = hggroup; line(1:2, 1:2, 'Parent', group); delete(group)
[ax, args] = sinter_target(varargin);
group = sinter_graphic('hggroup', ax, 'Side', sinter_side(ax), args{:});
varargout(1:nargout) = {group};
end
