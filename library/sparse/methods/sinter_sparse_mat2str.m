function text = sinter_sparse_mat2str(S, varargin)
% text = sinter_sparse_mat2str(S, digits)
% mat2str for a sparse matrix: a call of sparse that makes it.
[i, j, v] = sinter_entries(S);
text = sprintf('sparse(%s, %s, %s, %d, %d)', ...
               mat2str(i), mat2str(j), mat2str(v, varargin{:}), size(S));
end
