function C = cross(A, B, dim)
% C = cross(A, B, dim)
% The cross product; by default along the first dimension of extent 3.
% Example:
%   C = cross([1 0 0], [0 1 0])
if nargin < 3 && isvector(A) && isvector(B) && numel(A) == 3 && numel(B) == 3
    C = [A(2) * B(3) - A(3) * B(2), A(3) * B(1) - A(1) * B(3), A(1) * B(2) - A(2) * B(1)];
    if iscolumn(A) && iscolumn(B)
        C = C.';
    end
    return
end
if nargin < 3
    [~, dim] = max(size(A) == 3);
end
if ~isequal(size(A), size(B)) || size(A, dim) ~= 3
    error('MATLAB:cross:InvalidDimAorB', 'A and B must have one size, with 3 along the dimension.');
end
[ax, ay, az] = deal(sinter_slice(A, dim, 1), sinter_slice(A, dim, 2), sinter_slice(A, dim, 3));
[bx, by, bz] = deal(sinter_slice(B, dim, 1), sinter_slice(B, dim, 2), sinter_slice(B, dim, 3));
C = cat(dim, ay .* bz - az .* by, az .* bx - ax .* bz, ax .* by - ay .* bx);
end
