function [L, D, P, S] = sinter_sparse_ldl(A, varargin)
% [L, D, P, S] = sinter_sparse_ldl(A, threshold, triangle, form)
% ldl for a sparse matrix. A fourth result scales it: P' * S * A * S * P = L * D * L'.
[given, is_upper, as_vector, ~, ~] = ...
    sinter_options('ldl', {'upper', 'vector', 'lower', 'matrix'}, varargin{:});
sinter_check_square(A);
given{end + 1} = 0.01;
validateattributes(given{1}, {'numeric'}, {'scalar', '>=', 0, '<=', 0.5}, 'ldl', 'the threshold');
if ~isreal(A)
    error('MATLAB:ldl:complexSparseNotSupported', 'A sparse matrix must be real for ''ldl''.');
elseif is_upper
    A = A';
end
A = tril(A) + tril(A, -1)';
n = size(A, 1);
% Powers of 2 even out the rows, so that pivots are compared fairly, and round nothing.
sizes = reshape(full(max(abs(A), [], 1)), n, 1);
scales = 2 .^ -round(log2(sizes) / 2);
scales(~(scales > 0 & scales < Inf)) = 1;
S = spdiags(scales, 0, n, n);
[L, D, order] = factorise(S * A * S, given{1});
if nargout < 4
    [up, down] = deal(S(order, order), spdiags(1 ./ scales(order), 0, n, n));
    [L, D] = deal(down * L * up, down * D * down);
end
P = sinter_order_as(order, as_vector);
if nargout < 3
    L = sinter_order_as(order, false) * L;
end
if is_upper
    L = L';
end
end

function [L, D, order] = factorise(A, threshold)
n = size(A, 1);
if n == 0
    [L, D, order] = deal(A, A, zeros(1, 0));
    return
elseif all(diag(A) > 0)
    [L, breakdown, order] = sinter_cholmod(A, true);
    if breakdown == 0
        roots = full(diag(L));
        L = tril(L, -1) * spdiags(1 ./ roots, 0, n, n) + speye(n);
        D = spdiags(roots .^ 2, 0, n, n);
        return
    end
end
order = amd(A);
[L, D, pivoted] = sinter_indefinite_factors(A(order, order), threshold);
order = order(pivoted);
end
