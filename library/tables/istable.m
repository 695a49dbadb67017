function tf = istable(value)
% tf = istable(value)
% Whether the value is a table.
% Example:
%   istable(table([1; 2]))
tf = isa(value, 'table');
end
