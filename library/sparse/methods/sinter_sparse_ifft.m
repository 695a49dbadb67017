function Y = sinter_sparse_ifft(S, varargin)
% Y = sinter_sparse_ifft(S, n, dim)
% ifft for a sparse matrix, whose transform is full.
Y = ifft(full(S), varargin{:});
end
