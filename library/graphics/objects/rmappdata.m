function rmappdata(handle, name)
% rmappdata(handle, name)
% Removes what setappdata has kept under the name.
% Example:
%   setappdata(gcf, 'count', 1); rmappdata(gcf, 'count')
set(handle, 'ApplicationData', rmfield(getappdata(handle), name));
end
