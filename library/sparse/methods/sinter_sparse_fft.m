function Y = sinter_sparse_fft(S, varargin)
% Y = sinter_sparse_fft(S, n, dim)
% fft for a sparse matrix, whose transform is full.
Y = fft(full(S), varargin{:});
end
