function y = dct(x, varargin)
% y = dct(x, n, dim, 'Type', 1 | 2 | 3 | 4)
% The orthonormal discrete cosine transform, by default of type 2. x is padded or cut to n points.
% Example:
%   y = dct([1 2 3 4])
y = sinter_cosine_transform('dct', [1, 2, 3, 4], x, varargin{:});
end
