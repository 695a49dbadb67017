function T = convertvars(T, variables, conversion)
% T = convertvars(T, variables, conversion)
% Converts variables of a table, by a function or to the class that is named.
% Example:
%   T = convertvars(table([1; 2], {'a'; 'b'}), @iscell, 'string')
mustBeA(T, 'table');
for name = sinter_variable_names(T, variables)
    T.(name{1}) = feval(conversion, T.(name{1}));
end
end
