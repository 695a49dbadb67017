function [S, T, Q, Z, V, W] = qz(A, B, mode)
% [S, T, Q, Z, V, W] = qz(A, B, 'real')
% Unitary Q and Z such that S = Q * A * Z and T = Q * B * Z are triangular, and the right and left
% eigenvectors. With 'real', real matrices stay real, and S has a block for each complex pair.
% Example:
%   [S, T, Q, Z] = qz([1 2; 3 4], [2 0; 1 1])
stays_real = nargin > 2 && strcmp(sinter_choice('qz', mode, {'complex', 'real'}), 'real');
[S, T, Q, Z] = sinter_generalised_schur(A, B);
if ~stays_real && ~istriu(S)
    [S, T, Q, Z] = sinter_generalised_schur(complex(A), B);
end
Q = Q';
if nargout > 4
    [V, D, W] = eig(A, B);
    order = in_order_of(ordeig(S, T), diag(D));
    [V, W] = deal(V(:, order), W(:, order));
end
end

function order = in_order_of(wanted, values)
order = zeros(size(values));
unused = 1:numel(values);
for k = 1:numel(values)
    [~, nearest] = min(abs(atan(values(unused)) - atan(wanted(k))));
    order(k) = unused(nearest);
    unused(nearest) = [];
end
end
