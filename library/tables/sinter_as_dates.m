function A = sinter_as_dates(A)
% A column of texts as datetimes that show themselves alike, if all have one layout that cannot be
% misread. Anything else stays as it is.
if isnumeric(A)
    return
end
texts = repmat({''}, size(A));
texts(~ismissing(A)) = cellstr(A(~ismissing(A)));
given = texts(~ismissing(texts) & ~strcmp(texts, 'NaT'));
layout = shared_layout(given);
if isempty(layout)
    return
end
try
    A = datetime(texts, 'InputFormat', layout, 'Format', layout);
catch failure
    % A code such as 2024-99-99 is no date.
    if ~any(strcmp(failure.identifier, {'MATLAB:datetime:ParseErr', ...
                                        'MATLAB:datenum:ConvertDateString'}))
        rethrow(failure);
    end
end
end

function layout = shared_layout(texts)
days = ["yyyy-MM-dd", "yyyy/MM/dd", "dd-MMM-yyyy", "d MMM yyyy"];
times = ["HH:mm", "HH:mm:ss", "HH:mm:ss.SSS"]';
layouts = [days; days + " " + times; days + "'T'" + times];
for layout = cellstr(layouts(:))'
    pattern = regexprep(layout{1}, {'MMM', '^d ', '[yMdHmsS]', '\.', ''''}, ...
                        {'\\w{3}', 'dd? ', '\\d', '\\.', ''});
    fits = @(texts) ~any(cellfun(@isempty, regexp(texts, ['^', pattern, '$'], 'once')));
    if ~isempty(texts) && fits(texts(1)) && fits(texts)
        layout = layout{1};
        return
    end
end
layout = '';
end
