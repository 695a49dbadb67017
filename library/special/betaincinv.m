function x = betaincinv(p, a, b, tail)
% X = betaincinv(P, A, B, 'lower' | 'upper')
% The X for which betainc(X, A, B) is P.
% Example:
%   x = betaincinv(0.5, 2, 3)
if nargin < 4
    tail = 'lower';
end
chance = @(x, tail) betainc(x, double(a), double(b), tail);
x = sinter_invert_tail('betaincinv', chance, p + 0 * a + 0 * b, tail, 1);
end
