% What a class says of itself.
described = ?Thermostat;
assert(described == metaclass(Thermostat) && described < ?handle && ~(described <= ?Point));
assert(strcmp(described.SuperclassList.Name, 'matlab.mixin.SetGet') && ~described.Abstract);
target = described.PropertyList(1);
assert(strcmp(target.Name, 'Target') && target.SetObservable && target.DefaultValue == 20);
service = described.MethodList(strcmp({described.MethodList.Name}, 'service'));
assert(service.DefiningClass == described && isequal(service.InputNames, {'thermostat'}));
assert(strcmp(described.EventList(2).NotifyAccess, 'private'));
assert(metaclass(1) == ?double && isempty(meta.class.fromName('NoSuchClass')));
colours = ?Colour;
assert(colours.Enumeration && numel(colours.EnumerationMemberList) == numel(enumeration('Colour')));
