function E = entries(d, format)
% E = entries(d, format)
% The entries of a dictionary: a 'table' (the default) or a 'struct' column, with Key and Value, or a
% 'cell' array with a row for each.
% Example:
%   s = entries(dictionary("a", 1), 'struct')
arguments
    d
    format = 'table'
end
switch sinter_choice('entries', format, {'table', 'struct', 'cell'})
    case 'table'
        E = table(keys(d), values(d), 'VariableNames', {'Key', 'Value'});
    case 'struct'
        E = cell2struct(entries(d, 'cell'), {'Key', 'Value'}, 2);
    case 'cell'
        E = [keys(d, 'cell'), values(d, 'cell')];
end
end
