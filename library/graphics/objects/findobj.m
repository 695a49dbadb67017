function found = findobj(varargin)
% found = findobj(handles, Name, value, ...)
% The graphics objects at or below the given ones that have those values. It takes 'flat', '-depth',
% '-property', '-regexp', '-not' and '-or'.
% Example:
%   plot(1:3); lines = findobj(gca, 'Type', 'line');
found = sinter_find_objects(varargin, false);
end
