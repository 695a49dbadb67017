function found = ancestor(handle, types, ~)
% found = ancestor(handle, type)
% The object itself or the nearest one above it that has the Type, or one of several; or [].
% Example:
%   f = ancestor(plot(1:3), 'figure');
found = sinter_handles(handle);
while isscalar(found) && isgraphics(found)
    if any(strcmpi(get(found, 'Type'), types))
        return
    end
    found = get(found, 'Parent');
end
found = [];
end
