function [result, d] = spdiags(B, d, m, n)
% [B, d] = spdiags(A)
% B = spdiags(A, d)
% S = spdiags(B, d, m, n)
% S = spdiags(B, d, A)
% Takes the diagonals d of A as columns, makes a sparse matrix of such columns, or replaces them.
% Element k of a column lies in column k of the matrix, or in row k if the matrix is wide.
% Example:
%     S = spdiags([-1 2 -1], -1:1, 4, 4)
if nargin > 1 && any(d(:) ~= fix(d(:)))
    error('MATLAB:spdiags:InvalidDiagonal', 'The diagonals must be whole numbers.');
end
if nargin == 4
    result = sinter_from_diagonals(full(B), d, m, n);
elseif nargin == 3
    [i, j, v] = sinter_entries(m);
    kept = ~ismember(j - i, d);
    [m, n] = size(m);
    result = sparse(i(kept), j(kept), v(kept), m, n) + sinter_from_diagonals(full(B), d, m, n);
else
    [i, j, v] = sinter_entries(double(B));
    if nargin < 2
        d = reshape(unique(j - i), [], 1);
    end
    [found, first] = unique_places(j - i, d);
    along = j;
    if size(B, 1) < size(B, 2)
        along = i;
    end
    result = full(sparse(along(found > 0), found(found > 0), v(found > 0), min(size(B)), numel(d)));
    result = result(:, first);
end
end

function [found, first] = unique_places(diagonals, d)
[~, found] = ismember(diagonals, d(:));
[~, first] = ismember(d(:), d(:));
end
