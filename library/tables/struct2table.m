function T = struct2table(S, varargin)
% T = struct2table(S, 'AsArray', tf, 'RowNames', names)
% A table with a variable for each field. A struct array gives a row for each element.
% Example:
%   T = struct2table(struct('mass', {1, 2}))
[as_array, row_names] = sinter_named_options('struct2table', {'AsArray', 'RowNames'}, varargin);
items = struct2cell(S(:)).';
options = {'VariableNames', fieldnames(S), 'RowNames', row_names};
if isscalar(S) && ~any(as_array)
    T = table(items{:}, options{:});
else
    T = cell2table(items, options{:});
end
end
