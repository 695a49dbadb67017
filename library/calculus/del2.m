function L = del2(U, varargin)
% L = del2(U, hx, hy, ...)
% The discrete Laplacian over twice the number of dimensions, extrapolated at the edges.
% Example:
%   L = del2(magic(4))
sinter_refuse_integers('del2', U, varargin{:});
[dims, spacings] = sinter_axes(U, varargin);
L = zeros(size(U), 'like', real(U));
for k = 1:numel(dims)
    if size(U, dims(k)) > 2
        L = L + half_curvature(U, dims(k), spacings{k});
    end
end
L = L / ndims(U);
end

function C = half_curvature(U, dim, spacing)
n = size(U, dim);
part = @(A, positions) sinter_slice(A, dim, positions);
if isscalar(spacing)
    inner = @(from, to) diff(part(U, from:to + 2), 2, dim) / (2 * spacing ^ 2);
    reaches = [1, 1];
else
    h = diff(spacing, 1, dim);
    C = diff(diff(U, 1, dim) ./ h, 1, dim) ./ (part(h, 1:n-2) + part(h, 2:n-1));
    inner = @(from, to) part(C, from:to);
    reaches = [h(1) / h(2), h(n - 1) / h(n - 2)];
end
[first, last] = deal(inner(1, 1), inner(n - 2, n - 2));
if n > 3
    first = first + (first - inner(2, 2)) * reaches(1);
    last = last + (last - inner(n - 3, n - 3)) * reaches(2);
end
C = cat(dim, first, inner(1, n - 2), last);
end
