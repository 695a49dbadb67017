function yyaxis(varargin)
% yyaxis left
% yyaxis(ax, side)
% Gives axes two y-axes, and makes the 'left' or the 'right' one the target of what follows.
% Example:
%   clf; yyaxis left; plot(1:3); yyaxis right; plot([30 10 20]); clf
narginchk(1, 2);
[ax, args] = sinter_target(varargin);
side = sinter_choice('yyaxis', args{1}, {'left', 'right'});
if strcmp(get(ax, 'Side'), 'none')
    colors = get(ax, 'ColorOrder');
    if isempty(get(ax, 'Children'))
        set(ax, 'YColor', colors(1, :));
    end
    set(ax, 'Side', 'right', 'YColor', colors(min(end, 2), :), 'Box', 'on');
end
set(ax, 'Side', side);
end
