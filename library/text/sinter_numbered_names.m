function names = sinter_numbered_names(given, taken, format)
% names = sinter_numbered_names(names, taken, format)
% Gives each name that is taken, or comes again, the first number that makes it new.
names = cellstr(given);
taken = reshape(cellstr(taken), [], 1);
[~, firsts, stems] = unique(names(:));
clashes = find(firsts(stems) ~= (1:numel(names))' | ismember(names(:), taken))';
if ~isempty(clashes)
    used = dictionary(string([taken; names(:)]), true);
    numbers = zeros(size(firsts));
end
for k = clashes
    stem = names{k};
    while isKey(used, names{k})
        numbers(stems(k)) = numbers(stems(k)) + 1;
        names{k} = sprintf(format, stem, numbers(stems(k)));
    end
    used(names{k}) = true;
end
if ischar(given)
    names = char(names);
elseif isstring(given)
    names = string(names);
end
end
