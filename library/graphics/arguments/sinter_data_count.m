function count = sinter_data_count(caller, args)
% How many arguments are leading arrays of numbers. Data of another class is an error.
count = 0;
while count < numel(args) && (isnumeric(args{count + 1}) || islogical(args{count + 1}))
    count = count + 1;
end
if count == numel(args)
    return
end
next = args{count + 1};
if isa(next, 'sinter_time')
    error('Sinter:unsupported', ['%s cannot put a %s on an axis. Convert dates with datenum, ' ...
          'and durations with seconds.'], caller, class(next));
elseif istable(next) || (count == 0 && (iscell(next) || isa(next, 'function_handle')))
    error('MATLAB:graphics:InvalidData', '%s needs numeric data, not a %s.', caller, class(next));
end
end
