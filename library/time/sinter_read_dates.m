function parts = sinter_read_dates(texts, layout, format)
% The parts of a column of texts, for datetime. Without a layout, the format for display is tried
% before the usual ones. An empty text is a missing date.
parts = NaN(numel(texts), 6);
is_given = ~cellfun(@isempty, texts) & ~strcmp(texts, 'NaT');
if ~isempty(layout)
    parts(is_given, :) = datevec(texts(is_given), in_old_letters(layout));
else
    parts(is_given, :) = guess(texts(is_given), format);
end
known = parts(is_given, :);
is_wrong = known(:, 3) > eomday(known(:, 1), known(:, 2)) | any(known(:, 4:6) >= [24 60 61], 2);
if any(is_wrong)
    texts = texts(is_given);
    error('MATLAB:datetime:ParseErr', 'There is no date ''%s''.', texts{find(is_wrong, 1)});
end
end

function parts = guess(texts, format)
if ~isempty(format) && ~strcmp(format, 'default')
    try
        parts = datevec(texts, in_old_letters(format));
        return
    catch
        % The format is only for display.
    end
end
parts = datevec(texts);
is_numeric = ~cellfun(@isempty, regexp(texts, '^\s*\d\d?/\d\d?(/|$)', 'once'));
[months, days] = deal(parts(is_numeric, 2), parts(is_numeric, 3));
if all(days <= 12) && any(days ~= months)
    warning('MATLAB:datetime:AmbiguousDateString', ['''%s'' was read with the month first. ' ...
            'Give an ''InputFormat'' to be sure.'], texts{find(is_numeric, 1)});
end
end

function old = in_old_letters(format)
% As datevec reads it, which takes one digit or two for any number but the year.
[fields, literals] = sinter_datetime_format(char(format));
if any(ismember([literals{:}], 'ymdHMSFQA'))
    error('Sinter:unsupported', 'Dates cannot be read in the format ''%s''.', format);
end
pieces = [literals; cellfun(@old_field, fields, 'UniformOutput', false), {''}];
old = [pieces{:}];
end

function old = old_field(field)
names = struct('y', 'yyyy', 'u', 'yyyy', 'M', 'mm', 'd', 'dd', 'e', 'ddd', 'H', 'HH', 'h', 'HH', ...
               'a', 'PM', 'm', 'MM', 's', 'SS', 'S', 'FFF');
if any(strcmp(field, {'yy', 'uu'}))
    old = 'yy';
elseif startsWith(field, 'MMM')
    old = 'mmm';
else
    old = names.(field(1));
end
end
