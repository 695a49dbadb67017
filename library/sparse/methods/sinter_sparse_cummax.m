function R = sinter_sparse_cummax(S, varargin)
% R = sinter_sparse_cummax(S, dim, ...)
% cummax for a sparse matrix.
R = sinter_on_occupied_lines(@cummax, S, varargin{:});
end
