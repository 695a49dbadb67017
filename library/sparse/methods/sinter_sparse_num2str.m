function text = sinter_sparse_num2str(S, varargin)
% text = sinter_sparse_num2str(S, format)
% num2str for a sparse matrix, whose zeros are written too.
text = num2str(full(S), varargin{:});
end
