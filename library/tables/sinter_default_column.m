function A = sinter_default_column(type, rows)
% What a table's variable of that class holds until it is set.
switch type
    case 'string'
        A = repmat(string(missing), rows, 1);
    case 'datetime'
        A = NaT(rows, 1);
    case 'duration'
        A = duration(0, 0, zeros(rows, 1));
    case 'categorical'
        A = categorical(NaN(rows, 1));
    case 'cell'
        A = cell(rows, 1);
    case 'cellstr'
        A = repmat({''}, rows, 1);
    otherwise
        A = cast(zeros(rows, 1), type);
end
end
