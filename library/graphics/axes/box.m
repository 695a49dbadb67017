function box(varargin)
% box on
% box(ax, state)
% Sets the outline of axes 'on' or 'off'.
% Example:
%   plot(1:3); box off
[ax, args] = sinter_target(varargin);
sinter_switch(ax, {'Box'}, args);
end
