function [codes, names] = sinter_category_codes(A, values, names)
% [codes, names] = sinter_category_codes(A, values, names)
% The number of each element's category, or 0, and a column of the categories' names. The values
% and their names are in cells, which are empty for the defaults.
if ischar(A)
    error('MATLAB:categorical:CharData', 'Give texts as strings or in a cell array, not as chars.');
end
A = comparable(A);
if isempty(values)
    values = unique(A(:));
    values = values(~ismissing(values));
else
    values = reshape(comparable(values{1}), [], 1);
    if numel(unique(values)) < numel(values)
        error('MATLAB:categorical:DuplicatedValues', 'The values of the categories must differ.');
    end
end
[~, places] = ismember(A, values);
if isempty(names)
    names = cellstr(string(values));
    if numel(unique(names)) < numel(names)
        error('MATLAB:categorical:CantCreateCatNames', ...
              'Some of the numbers are too close to have distinct names. Use discretize.');
    end
else
    names = strtrim(cellstr(names{1}));
end
if numel(names) ~= numel(values) || any(ismissing(names))
    error('MATLAB:categorical:WrongNumCatNames', 'Each value needs a name that is not empty.');
end
[names, ~, merged] = unique(names(:), 'stable');
merged = [0; merged];
codes = reshape(merged(places + 1), size(A));
end

function A = comparable(A)
if ischar(A) || isstring(A) || iscell(A) || isobject(A)
    A = string(A);
    A(ismissing(A)) = "";
    A = strtrim(cellstr(A));
end
end
