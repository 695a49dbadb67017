function value = getappdata(handle, name)
% value = getappdata(handle, name)
% What setappdata has kept under the name, or []. Without a name, a struct of it all.
% Example:
%   value = getappdata(gcf, 'count')
value = get(handle, 'ApplicationData');
if nargin > 1 && isfield(value, name)
    value = value.(name);
elseif nargin > 1
    value = [];
elseif isempty(value)
    value = struct;
end
end
