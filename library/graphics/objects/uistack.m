function uistack(handles, direction, steps)
% uistack(handles, direction, steps)
% Moves objects 'up' or 'down' among their siblings, or to the 'top' or the 'bottom'.
% Example:
%   h = plot(magic(3)); uistack(h(1), 'top')
arguments
    handles
    direction = 'up'
    steps (1, 1) double = 1
end
direction = sinter_choice('uistack', direction, {'up', 'down', 'top', 'bottom'});
parent = get(handles(1), 'Parent');
children = get(parent, 'Children');
moves = struct('up', -steps - 0.5, 'down', steps + 0.5, 'top', -numel(children), 'bottom', ...
               numel(children));
[~, order] = sort((1:numel(children))' + moves.(direction) * ismember(children, handles));
set(parent, 'Children', children(order));
end
