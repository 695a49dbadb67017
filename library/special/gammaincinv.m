function x = gammaincinv(p, a, tail)
% X = gammaincinv(P, A, 'lower' | 'upper')
% The X for which gammainc(X, A) is P.
% Example:
%   x = gammaincinv(0.95, 1.5)
if nargin < 3
    tail = 'lower';
end
chance = @(x, tail) gammainc(x, double(a), tail);
x = sinter_invert_tail('gammaincinv', chance, p + 0 * a, tail, Inf);
end
