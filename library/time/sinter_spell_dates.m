function texts = sinter_spell_dates(parts, format)
% A string for each row of year, month, day, hour, minute and second, in a datetime's format.
[fields, literals] = sinter_datetime_format(format);
texts = repmat(string(literals{1}), size(parts, 1), 1);
for k = 1:numel(fields) * ~isempty(parts)
    texts = texts + field_texts(parts, fields{k}) + literals{k + 1};
end
end

function texts = field_texts(parts, field)
width = numel(field);
if field(1) == 'M' && width > 2
    names = string(sinter_calendar_names(lower(field)));
    texts = names(parts(:, 2));
elseif field(1) == 'e'
    names = string(sinter_calendar_names(repmat('d', 1, width)));
    texts = names(weekday(datenum(parts(:, 1:3))));
elseif field(1) == 'a'
    names = ["AM"; "PM"];
    texts = names(1 + (parts(:, 4) >= 12));
else
    texts = compose("%0" + width + "d", field_numbers(parts, field));
end
end

function numbers = field_numbers(parts, field)
switch field(1)
    case {'y', 'u'}
        numbers = parts(:, 1);
        if numel(field) == 2
            numbers = mod(numbers, 100);
        end
    case 'h'
        numbers = mod(parts(:, 4) - 1, 12) + 1;
    case 'S'
        microseconds = mod(round(parts(:, 6) * 1e6), 1e6);
        numbers = floor(microseconds * 10 ^ numel(field) / 1e6);
    otherwise
        numbers = floor(parts(:, 1 + find(field(1) == 'MdHms')));
end
end
