function T = movevars(T, variables, varargin)
% T = movevars(T, variables, 'Before', place)
% T = movevars(T, variables, 'After', place)
% Moves variables beside the one with that name or number; by default to the end.
% Example:
%   T = movevars(table([1; 2], [3; 4]), 'Var2', 'Before', 1)
mustBeA(T, 'table');
[before, after] = sinter_named_options('movevars', {'Before', 'After'}, varargin);
names = T.Properties.VariableNames;
if ~isempty(before) && ~isempty(after)
    error('MATLAB:table:movevars:BeforeAndAfter', 'Give either ''Before'' or ''After''.');
elseif ~isempty(before)
    gap = place_of(T, before) - 0.5;
elseif ~isempty(after)
    gap = place_of(T, after) + 0.5;
else
    gap = Inf;
end
moved = sinter_variable_names(T, variables);
stays = ~ismember(names, moved);
is_left = (1:numel(names)) < gap;
T = T(:, [names(stays & is_left), moved, names(stays & ~is_left)]);
end

function place = place_of(T, place)
if ~isnumeric(place)
    [~, place] = ismember(sinter_variable_names(T, place), T.Properties.VariableNames);
end
if ~isscalar(place)
    error('MATLAB:table:movevars:InvalidLocation', 'The place must be one variable.');
end
end
