function tf = sinter_is_selected(name, names, patterns)
% Whether a variable is among those that sinter_selection has read. With none given, all are.
tf = (isempty(names) && isempty(patterns)) || any(strcmp(name, names));
for k = 1:numel(patterns)
    tf = tf || ~isempty(regexp(name, patterns{k}, 'once'));
end
end
