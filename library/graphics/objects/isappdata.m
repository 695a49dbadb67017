function tf = isappdata(handle, name)
% tf = isappdata(handle, name)
% Whether setappdata has kept a value under the name.
% Example:
%   tf = isappdata(gcf, 'count')
tf = isfield(getappdata(handle), name);
end
