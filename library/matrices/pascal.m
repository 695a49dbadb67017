function P = pascal(n, varargin)
% P = pascal(n, kind, 'single')
% The symmetric matrix of binomial coefficients of order n. Kind 1 is its lower Cholesky factor with
% alternating signs, which is its own inverse, and kind 2 a turn of that whose cube is the identity.
% Example:
%   A = pascal(4)
kind = 0;
if nargin > 1 && isnumeric(varargin{1})
    [kind, varargin] = deal(varargin{1}, varargin(2:end));
end
P = ones(n, varargin{:});
if isequal(kind, 0)
    for k = 2:n
        P(:, k) = cumsum(P(:, k - 1));
    end
    return
elseif ~isequal(kind, 1) && ~isequal(kind, 2)
    error('MATLAB:pascal:InvalidArg2', 'The kind of ''pascal'' must be 0, 1 or 2.');
end
for k = 2:n
    P(:, k) = 0 - cumsum([0; P(1:end - 1, k - 1)]);
end
if kind == 2
    P = rot90(P, 3);
    if mod(n, 2) == 0
        P = 0 - P;
    end
end
end
