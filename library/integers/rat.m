function [numerators, denominators] = rat(X, tolerance)
% [N, D] = rat(X, tolerance)
% text = rat(X, tolerance)
% Fractions N ./ D near X, or their continued fractions as rows of text. The tolerance is
% 1e-6 * norm(X(:), 1) by default.
% Example:
%   [N, D] = rat(pi)
if nargin < 2
    tolerance = 1e-6 * norm(X(isfinite(X)), 1);
end
if ~isreal(X)
    if nargout < 2
        numerators = char(rat(real(X), tolerance), ' +i* ...', rat(imag(X), tolerance));
        return
    end
    [a, b] = rat(real(X), tolerance);
    [c, d] = rat(imag(X), tolerance);
    denominators = lcm(b, d);
    numerators = complex(a .* (denominators ./ b), c .* (denominators ./ d));
    return
end
[numerators, denominators, terms] = arrayfun(@(x) expand(x, tolerance), X);
if nargout < 2
    numerators = char(cellfun(@spelt, terms(:), 'UniformOutput', false));
end
end

function [numerator, denominator, terms] = expand(x, tolerance)
if ~isfinite(x)
    [numerator, denominator, terms] = deal(double(x > 0) - (x < 0), zeros('like', x), {x});
    numerator = cast(numerator, 'like', x);
    return
end
[convergents, rest, terms] = deal(eye(2, 'like', x), x, []);
while true
    terms(end + 1) = round(rest);
    rest = rest - terms(end);
    convergents = [convergents * [terms(end); 1], convergents(:, 1)];
    if rest == 0 || abs(convergents(1) / convergents(2) - x) <= max(tolerance, eps(x))
        break
    end
    rest = 1 / rest;
end
[numerator, denominator] = deal(convergents(1) * sign(convergents(2)), abs(convergents(2)));
terms = {terms};
end

function text = spelt(terms)
text = [strjoin(compose('%d', terms), ' + 1/('), repmat(')', 1, numel(terms) - 1)];
end
