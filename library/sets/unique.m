function [C, chosen, groups] = unique(A, varargin)
% [C, ia, ic] = unique(A, 'rows', 'stable', 'last', 'legacy')
% The distinct elements or rows, sorted or in their first order, with C = A(ia) and A = C(ic).
% 'legacy' takes the last of equals, and gives rows of indices for a row.
% 'TreatMissingAsDistinct', false makes all NaNs one.
% Example:
%   [C, ia, ic] = unique([3 1 3 2])
if nargin == 1 && nargout < 2 && (iscellstr(A) || (sinter_fits_double(A) && ~isgpuarray(A)))
    if iscell(A)
        C = sinter_distinct_texts(A);
    else
        C = sinter_distinct(A);
    end
    if isrow(A)
        C = C.';
    end
    return
end
[~, by_rows, stable, last, first, legacy, distinct] = sinter_options('unique', ...
    {'rows', 'stable', 'last', 'first', 'legacy', 'TreatMissingAsDistinct=', 'sorted'}, ...
    varargin{:});
last = last || (legacy && ~first);
items = A;
if by_rows
    [sorted, order] = sortrows(items);
elseif nargout < 2 && ~stable
    sorted = sort(A(:));
else
    items = A(:);
    [sorted, order] = sort(items);
end
if iscell(sorted)
    differs = ~strcmp(sorted(2:end, :), sorted(1:end-1, :));
else
    differs = sorted(2:end, :) ~= sorted(1:end-1, :);
end
if ~isempty(distinct) && ~distinct
    differs = differs & ~(ismissing(sorted(2:end, :)) & ismissing(sorted(1:end-1, :)));
end
edge = true(min(size(sorted, 1), 1), 1);
starts = [edge; any(differs, 2)];
C = sorted(starts, :);
if nargout > 1 || stable
    chosen = order(circshift(starts, -double(last), 1), 1);
    groups = zeros(size(order));
    groups(order) = cumsum(starts);
end
if stable
    [chosen, by_position] = sort(chosen);
    [~, renumbered] = sort(by_position);
    groups = renumbered(groups);
    C = items(chosen, :);
end
if ~by_rows && isrow(A)
    C = reshape(C, 1, []);
    if legacy && nargout > 1
        [chosen, groups] = deal(chosen', groups');
    end
end
end
