function R = sinter_sparse_round(S, varargin)
% R = sinter_sparse_round(S, digits, ...)
% round for a sparse matrix.
R = spfun(@(values) round(values, varargin{:}), S);
end
