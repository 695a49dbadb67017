function A = idct2(B, varargin)
% A = idct2(B)
% A = idct2(B, m, n)
% The inverse of dct2.
% Example:
%   A = idct2(dct2(magic(4)))
extents = [varargin{:}, size(B, 1:2)];
A = idct(idct(B, extents(1), 1), extents(2), 2);
end
