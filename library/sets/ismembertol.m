function [tf, where] = ismembertol(A, B, varargin)
% [tf, where] = ismembertol(A, B, tol, 'ByRows', true, 'DataScale', scale)
% Whether each element or row of A is within tol * scale of one of B, and the first such. The
% defaults are as for uniquetol.
% Example:
%   tf = ismembertol(0.1 + 0.2, [0.3 1])
[given, by_rows, scale] = sinter_options('ismembertol', {'ByRows=', 'DataScale='}, varargin{:});
shape = [size(A, 1), 1];
if ~any(by_rows)
    [shape, A, B] = deal(size(A), A(:), B(:));
end
both = [A; B];
if isempty(scale)
    scale = max(abs(both) .* isfinite(both), [], 1);
end
tolerances = [given, {10 ^ (-12 + 6 * isa(both, 'single'))}];
reach = tolerances{1} * scale;
block = 512;
if min(size(A, 1), size(B, 1)) <= block || ~isreal(both) || ~isfinite(reach(1))
    where = first_near(A, B, reach);
else
    where = by_blocks(A, B, reach, block);
end
where = reshape(where, shape);
tf = where > 0;
end

function where = first_near(A, B, reach)
[A, B] = deal(permute(A, [1, 3, 2]), permute(B, [3, 1, 2]));
is_near = all(A == B | abs(A - B) <= reshape(reach, 1, 1, []), 3);
[~, where] = max([false(size(A, 1), 1), is_near], [], 2);
where = where - 1;
end

function where = by_blocks(A, B, reach, block)
% In the order of the first column, a block of A need only meet a stretch of B.
[keys, order] = sort(double(A(:, 1)));
[table, places] = sort(double(B(:, 1)));
table = table(~isnan(table));
margin = 2 * double(reach(1));
count = nnz(~isnan(keys));
firsts = (1:block:count)';
lasts = min(firsts + block - 1, count);
below = numel(table) - sinter_lookup(-flip(table), margin - keys(firsts));
through = sinter_lookup(table, keys(lasts) + margin);
where = zeros(size(A, 1), 1);
for k = 1:numel(firsts)
    rows = order(firsts(k):lasts(k));
    candidates = [0; sort(places(below(k) + 1:through(k)))];
    where(rows) = candidates(1 + first_near(A(rows, :), B(candidates(2:end), :), reach));
end
end
