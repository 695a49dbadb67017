function Y = polyvalm(p, X)
% Y = polyvalm(p, X)
% A polynomial of a square matrix, with the coefficient of the highest power first.
% Example:
%   Y = polyvalm([1 0 -1], [1 2; 3 4])
if ~isvector(p) && ~isempty(p)
    error('MATLAB:polyvalm:InvalidP', 'The coefficients must be a vector.');
elseif ~ismatrix(X) || size(X, 1) ~= size(X, 2)
    error('MATLAB:polyvalm:NonSquareMatrix', 'The matrix must be square.');
end
Y = zeros(size(X), 'like', X);
identity = eye(size(X), 'like', real(X));
for coefficient = reshape(p, 1, [])
    Y = Y * X + coefficient * identity;
end
end
