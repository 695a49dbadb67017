function c = cond(A, p)
% c = cond(A, p)
% The condition number in the p-norm; by default p is 2. A sparse matrix gets condest.
% Example:
%   result = cond([2 1; 1 3])
if isempty(A)
    c = zeros(class(A));
elseif issparse(A)
    warning('MATLAB:cond:SparseNotSupported', 'For a sparse matrix, cond gives condest.');
    c = condest(A);
elseif nargin > 1 && ~isequal(p, 2)
    c = norm(A, p) * norm(inv(A), p);
else
    values = svd(A);
    c = max(values(1), realmin(class(values))) / values(end);
end
end
