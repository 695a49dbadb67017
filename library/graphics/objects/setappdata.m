function setappdata(handle, name, value)
% setappdata(handle, name, value)
% Keeps a value with a graphics object.
% Example:
%   setappdata(gcf, 'count', 1)
data = get(handle, 'ApplicationData');
data.(name) = value;
set(handle, 'ApplicationData', data);
end
