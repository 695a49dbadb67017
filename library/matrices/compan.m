function A = compan(p)
% A = compan(p)
% The companion matrix of a polynomial, whose eigenvalues are its roots.
% Example:
%   A = compan([1 0 -7 6])
mustBeVector(p, 'allow-all-empties');
n = max(numel(p) - 1, 0);
A = zeros(n, 'like', p);
if n > 0
    A = [-reshape(p(2:end), 1, n) / p(1); eye(n - 1, n)];
end
end
