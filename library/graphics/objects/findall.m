function found = findall(varargin)
% found = findall(handles, Name, value, ...)
% As findobj, but it also finds titles, labels, and objects whose handles are hidden.
% Example:
%   title('A'); set(findall(gcf, '-property', 'FontSize'), 'FontSize', 12)
found = sinter_find_objects(varargin, true);
end
