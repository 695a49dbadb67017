function [Q, R] = qrupdate(Q, R, u, v)
% [Q, R] = qrupdate(Q, R, u, v)
% The full QR factorisation of Q * R + u * v', by plane rotations.
% Example:
%   [Q, R] = qr(magic(3));
%   [Q, R] = qrupdate(Q, R, [1; 0; 0], [0; 1; 0])
[m, n] = size(R);
if ~isequal(size(Q), [m, m]) || ~isequal(size(u), [m, 1]) || ~isequal(size(v), [n, 1])
    error('MATLAB:qrupdate:sizeMismatch', ...
          'For an m-by-n R, Q must be m-by-m, u m-by-1 and v n-by-1.');
end
w = Q' * u;
for k = m - 1:-1:1
    pair = [k, k + 1];
    [G, w(pair)] = planerot(w(pair));
    R(pair, :) = G * R(pair, :);
    Q(:, pair) = Q(:, pair) * G';
end
R(1, :) = R(1, :) + w(1) * v';
for k = 1:min(m - 1, n)
    pair = [k, k + 1];
    G = planerot(R(pair, k));
    R(pair, :) = G * R(pair, :);
    Q(:, pair) = Q(:, pair) * G';
end
R = triu(R);
end
