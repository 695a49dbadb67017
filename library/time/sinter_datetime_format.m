function [fields, literals] = sinter_datetime_format(format)
% The fields of a datetime's format, such as 'MM', and the texts around them without their quotes.
[pieces, between] = regexp(format, '''[^'']*''|([a-zA-Z])\1*', 'match', 'split');
[fields, literals] = deal({}, between(1));
for k = 1:numel(pieces)
    if pieces{k}(1) == ''''
        literals{end} = [literals{end}, pieces{k}(2:end - 1), between{k + 1}];
    elseif isempty(regexp(pieces{k}, '^(y+|u+|M{1,4}|dd?|e{3,4}|HH?|hh?|a|mm?|ss?|S+)$', 'once'))
        error('Sinter:unsupported', 'The field ''%s'' of the format ''%s'' is not supported.', ...
              pieces{k}, format);
    else
        fields{end + 1} = pieces{k};
        literals{end + 1} = between{k + 1};
    end
end
end
