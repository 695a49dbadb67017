function T = tabulate(x)
% T = tabulate(x)
% A row for each value of a vector: the value, its count and its percentage. Positive whole numbers
% are listed from 1, even those that do not occur. Texts give a cell array, in their first order.
% Without an output it prints the table.
% Example:
%   T = tabulate([1 2 2 4])
if isnumeric(x)
    x = double(reshape(x(~isnan(x)), [], 1));
    [values, ~, groups] = unique(x);
    if all(x >= 1 & x == fix(x) & isfinite(x))
        [values, groups] = deal((1:max([0; x]))', x);
    end
    names = compose('%g', values);
else
    [names, groups] = named_groups(x);
end
counts = accumarray(groups(:), 1, [numel(names), 1]);
tallies = [counts, 100 * counts / sum(counts)];
if nargout == 0
    rows = [names, num2cell(tallies)]';
    fprintf('%7s %8s %9s\n', 'Value', 'Count', 'Percent');
    fprintf('%7s %8d %8.2f%%\n', rows{:});
elseif isnumeric(x)
    T = [values, tallies];
else
    T = [names, num2cell(tallies)];
end
end

function [names, groups] = named_groups(x)
if islogical(x)
    [values, ~, groups] = unique(x(:));
    names = compose('%d', values);
elseif iscategorical(x)
    names = categories(x);
    groups = double(x(~ismissing(x)));
else
    texts = reshape(cellstr(x), [], 1);
    [names, ~, groups] = unique(texts(~ismissing(texts)), 'stable');
end
end
