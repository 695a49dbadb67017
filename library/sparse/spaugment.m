function S = spaugment(A, c)
% S = spaugment(A, c)
% [c * I, A; A', 0], whose systems solve least squares. c is max(abs(A(:))) / 1000 by default.
% Example:
%   S = spaugment(sparse([1; 2]), 1);
if nargin < 2
    c = full(max(abs(A), [], 'all')) / 1000;
end
[m, n] = size(A);
S = [c * speye(m), A; A', sparse(n, n)];
end
