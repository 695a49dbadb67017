% Events, and properties that are observed.
t = Thermostat;
first = addlistener(t, 'Tripped', @(source, data) disp([source.Room, ' ', data.EventName]));
addlistener(t, 'Tripped', @(~, ~) disp('newer'));
notify(t, 'Tripped');
% expect: newer
% expect: hall Tripped
first.Enabled = false;
t.notify('Tripped');
% expect: newer
delete(first);

passing = listener(t, 'Serviced', @(source, ~) {fprintf('serviced\n'), evalc('service(source)')});
service(t);
% expect: serviced
clear passing
service(t);
helper_fails(@() notify(t, 'Serviced'), 'MATLAB:class:NotifyProhibited');
helper_fails(@() addlistener(t, 'Melted', @disp), 'not defined');
helper_fails(@() addlistener(t, 'Room', 'PostSet', @disp), 'SetObservable');

show = @(property, data) fprintf('%s %s %d\n', data.EventName, property.Name, data.AffectedObject.Target);
addlistener(t, 'Target', 'PreSet', show);
addlistener(t, 'Target', 'PostSet', show);
for target = [20, 21, 21]
    t.Target = target;
end
% expect: PreSet Target 20
% expect: PostSet Target 21
t.Target(1) = 22;
% expect: PreSet Target 21
% expect: PostSet Target 22
other = Thermostat;
set(other, 'target', 22);
assert(isequal(t, other) && isequal(get(other), struct('Target', 22, 'Room', 'hall')));

addlistener(other, 'ObjectBeingDestroyed', @(~, ~) disp('gone'));
clear other
% expect: gone
assert(isequal(events(t), {'Tripped'; 'Serviced'; 'ObjectBeingDestroyed'}));
