function W = wilkinson(n, class_name)
% W = wilkinson(n, class)
% Wilkinson's tridiagonal matrix, whose greatest eigenvalues come in close pairs.
% Example:
%   W = wilkinson(5)
W = diag(abs((1:n) - (n + 1) / 2)) + (abs((1:n)' - (1:n)) == 1);
if nargin > 1
    W = cast(W, class_name);
end
end
