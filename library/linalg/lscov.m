function [x, errors, mse, S] = lscov(A, B, V, method)
% [x, errors, mse, S] = lscov(A, B)
% [...] = lscov(A, B, weights)
% [...] = lscov(A, B, V, 'chol' | 'orth')
% Least squares with weights or with a positive definite covariance V of B. Also gives the
% standard errors of x, the mean squared error, and the covariance of x.
% Example:
%   [x, errors] = lscov([1 1; 1 2; 1 3], [1; 2; 2], [1; 1; 4])
if nargin > 3
    sinter_choice('lscov', method, {'chol', 'orth'});
end
if nargin > 2 && isvector(V)
    mustBeNonnegative(V);
    [A, B] = deal(sqrt(V(:)) .* A, sqrt(V(:)) .* B);
elseif nargin > 2 && ~isempty(V)
    L = chol(V, 'lower');
    [A, B] = deal(L \ A, L \ B);
end
x = A \ B;
if nargout > 1
    [~, R, order] = qr(full(A), 0);
    kept = 1:nnz(abs(diag(R(:, 1:size(R, 1)))) > abs(R(1)) * max(size(A)) * eps(class(R)));
    freedom = size(A, 1) - numel(kept);
    mse = sum(abs(B - A * x) .^ 2, 1) / max(freedom, 1) * (freedom > 0);
    root = zeros(size(A, 2), numel(kept), 'like', R);
    root(order(kept), :) = inv(R(kept, kept));
    errors = sqrt(sum(abs(root) .^ 2, 2) * mse);
end
if nargout > 3
    mustBeColumn(B);
    S = mse * (root * root');
end
end
