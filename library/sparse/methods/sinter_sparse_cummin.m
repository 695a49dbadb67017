function R = sinter_sparse_cummin(S, varargin)
% R = sinter_sparse_cummin(S, dim, ...)
% cummin for a sparse matrix.
R = sinter_on_occupied_lines(@cummin, S, varargin{:});
end
