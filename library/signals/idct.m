function x = idct(y, varargin)
% x = idct(y, n, dim, 'Type', 1 | 2 | 3 | 4)
% The inverse of dct with the same type.
% Example:
%   x = idct(dct([1 2 3 4]))
x = sinter_cosine_transform('idct', [1, 3, 2, 4], y, varargin{:});
end
