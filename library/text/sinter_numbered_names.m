function names = sinter_numbered_names(given, taken, format)
% names = sinter_numbered_names(names, taken, format)
% Gives each name that is taken, or comes again, the first number that makes it new.
names = cellstr(given);
taken = reshape(cellstr(taken), [], 1);
for k = 1:numel(names)
    [stem, number] = deal(names{k}, 0);
    while any(strcmp(names{k}, taken)) || (number > 0 && any(strcmp(names{k}, given)))
        number = number + 1;
        names{k} = sprintf(format, stem, number);
    end
    taken{end + 1} = names{k};
end
if ischar(given)
    names = char(names);
elseif isstring(given)
    names = string(names);
end
end
