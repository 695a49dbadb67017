function [T, left_rows, right_rows] = sinter_join(caller, A, B, labels, options)
% The work of innerjoin and outerjoin. The rows are sorted by their keys, and a missing key matches
% nothing. A name that both tables give takes the `labels` of their variables as suffixes.
mustBeA(A, 'table');
mustBeA(B, 'table');
names = {'Keys', 'LeftKeys', 'RightKeys', 'LeftVariables', 'RightVariables', 'MergeKeys', 'Type'};
is_outer = strcmp(caller, 'outerjoin');
given = cell(size(names));
[given{1:end - 2 * ~is_outer}] = sinter_named_options(caller, names(1:end - 2 * ~is_outer), options);
[keys, left_keys, right_keys, left_names, right_names, merges, type] = given{:};
[left_keys, right_keys] = key_names(A, B, keys, left_keys, right_keys);
type = sinter_choice('Type', type, {'full', 'left', 'right'});
keeps_lone = is_outer & ~strcmp(type, {'right', 'left'});
[left_rows, right_rows] = matches(A(:, left_keys), B(:, right_keys), keeps_lone);

shows_right_keys = ~isempty(right_names) || is_outer;
left_names = sinter_variable_names(A, left_names);
right_names = sinter_variable_names(B, right_names);
if ~shows_right_keys
    right_names = right_names(~ismember(right_names, right_keys));
end
left = cellfun(@(name) rows_of(A.(name), left_rows), left_names, 'UniformOutput', false);
for k = find(any(merges) & ismember(left_keys, left_names))
    place = strcmp(left_names, left_keys{k});
    left{place}(left_rows == 0, :) = B.(right_keys{k})(right_rows(left_rows == 0), :);
    left_names{place} = strjoin(unique([left_keys(k), right_keys(k)], 'stable'), '_');
    right_names(strcmp(right_names, right_keys{k})) = [];
end
right = cellfun(@(name) rows_of(B.(name), right_rows), right_names, 'UniformOutput', false);
if any(cellfun(@isempty, labels)) || strcmp(labels{:})
    labels = {'left', 'right'};
end
names = [suffixed(left_names, right_names, labels{1}), suffixed(right_names, left_names, labels{2})];
T = table(left{:}, right{:}, 'VariableNames', names);
end

function names = suffixed(names, others, label)
is_shared = ismember(names, others);
names(is_shared) = strcat(names(is_shared), ['_', label]);
end

function [left, right] = key_names(A, B, both, left, right)
if ~isempty(both)
    [left, right] = deal(both);
elseif isempty(left) && isempty(right)
    [left, right] = deal(intersect(A.Properties.VariableNames, B.Properties.VariableNames, 'stable'));
end
if isempty(left) || isempty(right)
    error('MATLAB:table:join:CantInferKey', ...
          'The tables share no variable. Give ''Keys'', or ''LeftKeys'' and ''RightKeys''.');
end
[left, right] = deal(sinter_variable_names(A, left), sinter_variable_names(B, right));
if numel(left) ~= numel(right)
    error('MATLAB:table:join:UnequalNumKeys', 'Both tables need as many keys.');
end
end

function [left_rows, right_rows] = matches(left_keys, right_keys, keeps_lone)
% Pairs of rows, with 0 for the partner of a lone row.
right_keys.Properties.VariableNames = left_keys.Properties.VariableNames;
[left_keys.Properties.RowNames, right_keys.Properties.RowNames] = deal({});
[distinct, ~, codes] = unique([left_keys; right_keys]);
[left_codes, right_codes] = deal(codes(1:height(left_keys)), codes(height(left_keys) + 1:end));
[left_codes, right_codes] = deal(left_codes(:), right_codes(:));
counts = accumarray(right_codes, 1, [height(distinct), 1]);
[~, by_code] = sort(right_codes);
starts = cumsum(counts) - counts;
partners = counts(left_codes);
[left_rows, ~] = find(partners);
left_rows = reshape(repelem([left_rows(:); 0], [partners(left_rows); 0]), [], 1);
before = cumsum(partners) - partners;
right_rows = by_code(starts(left_codes(left_rows)) + (1:numel(left_rows))' - before(left_rows));
lone_left = reshape(find(keeps_lone(1) & partners == 0), [], 1);
lone_right = reshape(find(keeps_lone(2) & ~ismember(right_codes, left_codes)), [], 1);
[~, order] = sort([left_codes([left_rows; lone_left]); right_codes(lone_right)]);
pairs = [left_rows, right_rows(:); lone_left, 0 * lone_left; 0 * lone_right, lone_right];
[left_rows, right_rows] = deal(pairs(order, 1), pairs(order, 2));
end

function A = rows_of(A, rows)
if any(rows == 0)
    A = [A; repmat(gap_for(A), [1, size(A, 2:ndims(A))])];
    rows(rows == 0) = size(A, 1);
end
A = sinter_slice(A, 1, rows);
end

function gap = gap_for(A)
if isfloat(A)
    gap = NaN;
elseif iscellstr(A)
    gap = {''};
elseif ischar(A)
    gap = ' ';
else
    gap = sinter_default_column(class(A), 1);
end
end
