function total = sinter_sparse_sum(S, varargin)
% total = sinter_sparse_sum(S, dim, nanflag)
% sum for a sparse matrix.
if nargin == 1 && size(S, 1) > 1
    total = sparse(sinter_line_sums(S, 1));
elseif nargin == 2 && (isequal(varargin{1}, 1) || isequal(varargin{1}, 2))
    total = sparse(sinter_line_sums(S, varargin{1}));
else
    [C, restore, words] = sinter_in_columns(S, varargin{:});
    if ~isempty(words)
        C(sinter_missing_entries(C, 'sum', words)) = 0;
    end
    total = restore(sinter_line_sums(C, 1));
    if any(strcmpi(words, 'native'))
        total = cast(total, class(S));
    end
end
end
