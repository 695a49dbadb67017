% Without a terminal a waitbar shows nothing, but its handle works as a figure's does.
h = waitbar(0, 'Working', 'Name', 'Job');
assert(waitbar(0.5) == h && waitbar(0.7, h, {'two', 'lines'}) == h);
set(h, 'name', 'Other');
assert(strcmp(get(h, 'Name'), 'Other') && strcmp(h.Name, 'Other'));
setappdata(h, 'canceling', 0);
assert(getappdata(h, 'canceling') == 0 && isempty(getappdata(h, 'unknown')));
assert(ishandle(h));
delete(h);
assert(~ishandle(h));
close(waitbar(0.2));
waitbar(0.5, 3); % expect error: needs a message
