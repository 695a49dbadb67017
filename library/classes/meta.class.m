classdef (Sealed) class
% description = meta.class.fromName(name)
% Describes a class by its Name, Abstract, Sealed, Hidden and Enumeration, and by its
% SuperclassList. Its PropertyList, MethodList, EventList and EnumerationMemberList are columns of
% structs. It is empty if there is no such class. a < b tells whether a derives from b.
% Example:
%   description = ?inputParser;
%   names = {description.PropertyList.Name}
    properties (SetAccess = private)
        Name
        Abstract = false
        Sealed = false
        Hidden = false
        Enumeration = false
    end
    properties (Dependent)
        SuperclassList
        PropertyList
        MethodList
        EventList
        EnumerationMemberList
    end
    properties (Access = private)
        parents = {}
        members = {}
    end
    methods (Static)
        function description = fromName(name)
            description = meta.class;
            description.Name = char(name);
            found = sinter_describe_class(name);
            if ~isempty(found)
                [description.parents, description.members] = deal(found.Parents, found.Members);
                [description.Sealed, description.Hidden] = deal(found.Sealed, found.Hidden);
                has = @(test) any(cellfun(test, found.Members));
                description.Abstract = found.Abstract || has(@(member) member.Abstract);
                description.Enumeration = has(@(member) strcmp(member.Kind, 'enumerator'));
            elseif ~is_built_in(description.Name)
                description = meta.class.empty(0, 1);
            end
        end
    end
    methods
        function list = get.SuperclassList(description)
            list = cellfun(@meta.class.fromName, description.parents, 'UniformOutput', false);
            list = vertcat(meta.class.empty(0, 1), list{:});
        end
        function list = get.PropertyList(description)
            list = listed(description.members, 'property', {'GetAccess', 'SetAccess', ...
                          'Dependent', 'Constant', 'Abstract', 'Transient', 'SetObservable', ...
                          'AbortSet', 'HasDefault', 'DefaultValue'});
        end
        function list = get.MethodList(description)
            list = listed(description.members, 'method', ...
                          {'Access', 'Static', 'Abstract', 'Sealed', 'InputNames', 'OutputNames'});
        end
        function list = get.EventList(description)
            list = listed(description.members, 'event', {'ListenAccess', 'NotifyAccess'});
        end
        function list = get.EnumerationMemberList(description)
            list = listed(description.members, 'enumerator', {});
        end
        function tf = eq(a, b)
            tf = names_of(a) == names_of(b);
        end
        function tf = ne(a, b)
            tf = ~(a == b);
        end
        function tf = lt(a, b)
            tf = any(arrayfun(@(parent) parent <= b, a.SuperclassList));
        end
        function tf = le(a, b)
            tf = a == b || a < b;
        end
        function tf = gt(a, b)
            tf = b < a;
        end
        function tf = ge(a, b)
            tf = b <= a;
        end
    end
end

function tf = is_built_in(name)
tf = exist([name, '.empty'], 'builtin') || any(strcmp(name, {'function_handle', 'MException', ...
                                                             'containers.Map', 'dictionary'}));
end

function names = names_of(descriptions)
names = reshape(string({descriptions.Name}), size(descriptions));
end

function list = listed(members, kind, names)
names = [{'Name', 'Hidden', 'DefiningClass'}, names];
values = cell(numel(names), 0);
owner = meta.class;
for k = find(cellfun(@(member) strcmp(member.Kind, kind), members))'
    member = members{k};
    if ~strcmp(owner.Name, member.Owner)
        owner = meta.class.fromName(member.Owner);
    end
    [member.DefiningClass, member.HasDefault] = deal(owner, isfield(member, 'DefaultValue'));
    [member.Access, member.ListenAccess] = deal(member.GetAccess);
    member.NotifyAccess = member.SetAccess;
    values(:, end + 1) = cellfun(@(name) sinter_setting(member, name, []), names, 'Uniform', false);
end
list = cell2struct(values, names, 1);
end
