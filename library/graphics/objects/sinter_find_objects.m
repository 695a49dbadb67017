function found = sinter_find_objects(args, takes_hidden)
% For findobj and findall.
roots = groot;
if ~isempty(args) && (isnumeric(args{1}) || isa(args{1}, 'matlab.graphics.Graphics'))
    [roots, args] = deal(sinter_handles(args{1}), args(2:end));
end
depth = Inf;
at = find(strcmp(args, '-depth'), 1);
if ~isempty(args) && strcmpi(args{1}, 'flat')
    [depth, args] = deal(0, args(2:end));
elseif ~isempty(at)
    depth = args{at + 1};
    args(at:at + 1) = [];
end
found = gobjects(0);
for k = 1:numel(roots)
    found = [found; roots(k); sinter_descendants(roots(k), depth, takes_hidden)];
end
found = found(matches_all(found, args));
end

function tf = matches_all(handles, args)
earlier = false(size(handles));
tf = true(size(handles));
[negates, is_pattern] = deal(false);
while ~isempty(args)
    name = args{1};
    if iscell(name)
        [own, used] = deal(matches_all(handles, name), 1);
    elseif any(strcmp(name, {'-or', '-and', '-not', '-regexp'}))
        negates = negates || strcmp(name, '-not');
        is_pattern = is_pattern || strcmp(name, '-regexp');
        earlier = earlier | (tf & strcmp(name, '-or'));
        tf = tf | strcmp(name, '-or');
        args(1) = [];
        continue
    elseif isscalar(args) || (startsWith(name, '-') && ~strcmp(name, '-property'))
        error('Sinter:unsupported', 'findobj cannot use ''%s'' here.', name);
    elseif strcmp(name, '-property')
        [own, used] = deal(isprop(handles, args{2}), 2);
    else
        [own, used] = deal(arrayfun(@(h) has_value(h, name, args{2}, is_pattern), handles), 2);
    end
    tf = tf & own ~= negates;
    [negates, args] = deal(false, args(used + 1:end));
end
tf = tf | earlier;
end

function tf = has_value(handle, name, wanted, is_pattern)
if ~isprop(handle, name)
    tf = false;
    return
end
value = get(handle, name);
wanted = convertStringsToChars(wanted);
if is_pattern
    tf = ischar(value) && ~isempty(regexp(value, wanted, 'once'));
elseif ischar(wanted) && isnumeric(value)
    tf = ~isempty(value) && isequal(value, sinter_color(wanted));
elseif isa(value, 'matlab.graphics.Graphics')
    tf = isequal(double(value), double(wanted));
else
    tf = isequal(value, wanted) || (strcmpi(name, 'Type') && strcmpi(value, wanted));
end
end
