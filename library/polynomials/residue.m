function [first, second, direct] = residue(first, second, direct)
% [r, p, k] = residue(b, a)
% [b, a] = residue(r, p, k)
% Between a quotient of polynomials and the sum of r ./ (s - p) and the polynomial k. Poles within
% a thousandth of each other count as one, whose terms have rising powers.
% Example:
%   [r, p, k] = residue([1 0 0 1], [1 3 2])
if nargin == 3
    [first, second] = quotient(first(:), second(:), reshape(direct, 1, []));
else
    [first, second, direct] = fractions(trimmed(first), trimmed(second));
end
end

function p = trimmed(p)
p = reshape(p(find(p, 1):end), 1, []);
end

function [poles, powers, order] = grouped(poles)
% Equal poles come together, as their mean. The groups keep the order of their first members.
is_near = abs(poles - poles.') <= 1e-3 * max(abs(poles), abs(poles.'));
[~, groups] = max(is_near, [], 2);
[groups, order] = sort(groups);
same = groups == groups';
[poles, powers] = deal(same * poles(order) ./ sum(same, 2), sum(tril(same), 2));
end

function [r, p, k] = fractions(b, a)
if isempty(a)
    error('MATLAB:residue:ZeroDenominator', 'The denominator must not be zero.');
end
k = [];
if numel(b) >= numel(a)
    [k, b] = deconv(b, a);
end
p = roots(a);
[~, by_size] = sort(-abs(p));
[p, powers] = grouped(p(by_size));
r = zeros(size(p));
for last = find(diff([powers; 0]) <= 0)'
    own = last - powers(last) + 1:last;
    others = p;
    others(own) = [];
    % The Taylor series at the pole of all but its own factors, highest power first.
    series = filter(shifted(b, p(last)), a(1) * flip(poly(others - p(last))), eye(1, numel(own)));
    r(own) = flip(series);
end
if isreal(a) && isreal(b)
    r(imag(p) == 0) = real(r(imag(p) == 0));
end
end

function series = shifted(p, origin)
% The coefficients of p(origin + s), lowest power first.
series = 0;
for coefficient = p
    series = [origin * series, 0] + [0, series];
    series(1) = series(1) + coefficient;
end
end

function [b, a] = quotient(r, p, k)
if numel(r) ~= numel(p)
    error('MATLAB:residue:InputSizeMismatch', 'There must be a residue for each pole.');
end
[~, powers, order] = grouped(p);
[r, p] = deal(r(order), p(order));
a = poly(p);
b = zeros(1, numel(p));
for term = 1:numel(p)
    others = p([1:term - powers(term), term + 1:end]);
    b(powers(term):end) = b(powers(term):end) + r(term) * poly(others);
end
if ~isempty(k)
    b = conv(k, a) + [zeros(1, numel(k)), b];
end
if isreal(a) && norm(imag(b)) <= 100 * eps * norm(b)
    b = real(b);
end
end
