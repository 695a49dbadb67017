function sinter_join_peers(handles)
% Lets the bars or areas of one call share their room.
if numel(handles) > 1
    set(handles, 'Peers', handles);
    set(handles(1), 'BaseValue', get(handles(1), 'BaseValue'));
end
end
