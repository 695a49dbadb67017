function [sn, cn, dn] = ellipj(u, m, tolerance)
% [sn, cn, dn] = ellipj(u, m, tolerance)
% Jacobi's elliptic functions of a real argument, for a parameter from 0 to 1.
% Example:
%   [sn, cn, dn] = ellipj(0.5, 0.25)
sinter_refuse_integers('ellipj', u, m);
if ~isreal(u) || ~isreal(m)
    error('MATLAB:ellipj:ComplexInputs', 'The inputs must be real.');
elseif any(m < 0 | m > 1, 'all')
    error('MATLAB:ellipj:MOutOfRange', 'The parameter must be from 0 to 1.');
elseif nargin < 3
    tolerance = eps(class(u(1:0) + m(1:0)));
end
[u, m] = deal(u + zeros(size(m)), m + zeros(size(u)));
% Landen's transformations descend to a modulus of 0, where the functions are circular.
is_limit = m == 1;
[a, b, c] = deal(1, sqrt(1 - m .* ~is_limit), sqrt(m .* ~is_limit));
ratios = {};
while any(c > tolerance * a, 'all')
    [a, b] = deal((a + b) / 2, sqrt(a .* b));
    c = c .^ 2 ./ (4 * a);
    ratios{end + 1} = c ./ a;
end
amplitude = 2 ^ numel(ratios) * a .* u;
for k = numel(ratios):-1:1
    amplitude = (amplitude + asin(ratios{k} .* sin(amplitude))) / 2;
end
[sn, cn] = deal(sin(amplitude), cos(amplitude));
[sn(is_limit), cn(is_limit)] = deal(tanh(u(is_limit)), sech(u(is_limit)));
dn = sqrt(1 - m + m .* cn .^ 2);
end
