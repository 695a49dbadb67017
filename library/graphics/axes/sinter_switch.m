function sinter_switch(ax, names, args)
% Sets the properties to 'on' or 'off', or without an argument toggles them.
for k = 1:numel(ax)
    state = args;
    if isempty(state)
        state = {strcmp(get(ax(k), names{1}), 'off')};
    end
    set(ax(k), names, repmat(state(1), size(names)));
end
end
