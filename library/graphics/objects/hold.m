function hold(varargin)
% hold on
% hold(ax, state)
% Sets whether new plots join the old ones, 'on' or 'off'. Without a state it toggles.
% Example:
%   plot(1:3); hold on; plot(3:-1:1); hold off
[ax, args] = sinter_target(varargin);
policies = {'replace', 'add'};
for k = 1:numel(ax)
    if isempty(args)
        is_on = ~ishold(ax(k));
    else
        is_on = ~strcmp(sinter_choice('hold', args{1}, {'on', 'off', 'all'}), 'off');
    end
    set(ax(k), 'NextPlot', policies{1 + is_on});
end
end
