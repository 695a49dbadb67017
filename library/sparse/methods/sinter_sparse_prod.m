function product = sinter_sparse_prod(S, varargin)
% product = sinter_sparse_prod(S, dim, nanflag)
% prod for a sparse matrix.
[C, restore, words] = sinter_in_columns(S, varargin{:});
C(sinter_missing_entries(C, 'prod', words)) = 1;
whole = sinter_line_sums(C, 1, 'ones') == size(C, 1);
product = zeros(1, size(C, 2));
product(sinter_line_sums(isnan(C) | isinf(C), 1) > 0) = NaN;
product(whole) = prod(full(C(:, whole)), 1);
product = restore(product);
if any(strcmpi(words, 'native'))
    product = cast(product, class(S));
end
end
