function [Q, R] = qrdelete(Q, R, place, way)
% [Q, R] = qrdelete(Q, R, place, 'col' | 'row')
% The QR factorisation of Q * R without a column or a row.
% Example:
%   [Q, R] = qr(magic(3));
%   [Q, R] = qrdelete(Q, R, 2)
if nargin > 3 && strcmp(sinter_choice('qrdelete', way, {'col', 'row'}), 'row')
    Q(place, :) = [];
    [Q, R] = qr(Q * R);
    return
end
R(:, place) = [];
[G, R(place:end, place:end)] = qr(R(place:end, place:end));
Q(:, place:end) = Q(:, place:end) * G;
end
