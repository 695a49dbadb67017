function c = cond(A, p)
% c = cond(A, p)
% The condition number in the p-norm; by default p is 2. There a sparse matrix gets condest.
% Example:
%   result = cond([2 1; 1 3])
if isempty(A)
    c = zeros(class(A));
elseif nargin > 1 && ~isequal(p, 2)
    c = norm(A, p) * norm(inv(A), p);
elseif issparse(A)
    warning('MATLAB:cond:SparseNotSupported', 'For a sparse matrix, cond gives condest.');
    c = condest(A);
else
    values = svd(A);
    c = max(values(1), realmin(class(values))) / values(end);
end
end
