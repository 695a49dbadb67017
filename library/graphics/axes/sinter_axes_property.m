function varargout = sinter_axes_property(name, args)
% Gets a property of axes, or sets it or its mode.
[ax, args] = sinter_target(args);
if isempty(args)
    varargout = {get(ax, name)};
    return
elseif ~isscalar(args)
    error('MATLAB:TooManyInputs', 'Give %s as one argument.', name);
end
value = args{1};
word = '';
if ischar(value) || isStringScalar(value)
    word = lower(value);
end
if strcmp(word, 'mode')
    varargout = {get(ax, [name, 'Mode'])};
elseif any(strcmp(word, {'auto', 'manual'}))
    set(ax, [name, 'Mode'], word);
elseif endsWith(name, 'Lim') && any(strcmp(word, {'tight', 'padded', 'tickaligned'}))
    set(ax, [name, 'itMethod'], word, [name, 'Mode'], 'auto');
else
    set(ax, name, value);
end
end
