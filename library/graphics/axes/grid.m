function grid(varargin)
% grid on
% grid(ax, state)
% Sets the grid lines 'on' or 'off', or with 'minor' toggles the minor ones.
% Example:
%   plot(1:3); grid on
[ax, args] = sinter_target(varargin);
minor = {'XMinorGrid', 'YMinorGrid', 'ZMinorGrid'};
if any(strcmpi(args, 'minor'))
    sinter_switch(ax, minor, args(~strcmpi(args, 'minor')));
    return
end
sinter_switch(ax, {'XGrid', 'YGrid', 'ZGrid'}, args);
if any(strcmpi(args, 'off'))
    set(ax, strcat(minor, 'Mode'), {'auto', 'auto', 'auto'});
end
end
