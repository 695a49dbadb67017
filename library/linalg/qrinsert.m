function [Q, R] = qrinsert(Q, R, place, x, way)
% [Q, R] = qrinsert(Q, R, place, x, 'col' | 'row')
% The QR factorisation of Q * R with x put before a column or a row. It factorises anew.
% Example:
%   [Q, R] = qr([1 2; 3 4]);
%   [Q, R] = qrinsert(Q, R, 1, [1; 1])
A = Q * R;
if nargin > 4 && strcmp(sinter_choice('qrinsert', way, {'col', 'row'}), 'row')
    [Q, R] = qr([A(1:place - 1, :); x; A(place:end, :)]);
else
    [Q, R] = qr([A(:, 1:place - 1), x, A(:, place:end)]);
end
end
