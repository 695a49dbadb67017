function B = dct2(A, varargin)
% B = dct2(A)
% B = dct2(A, m, n)
% The discrete cosine transform of the columns and then the rows. A is padded or cut to m by n.
% Example:
%   B = dct2(magic(4))
extents = [varargin{:}, size(A, 1:2)];
B = dct(dct(A, extents(1), 1), extents(2), 2);
end
