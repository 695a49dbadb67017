function E = expint(z)
% E = expint(z)
% The exponential integral: that of exp(-t) / t from z to Inf.
% Example:
%   E = expint([1, 2i])
E = double(z);
% The series cancels little near 0 and along the negative axis, where the fraction is slow.
is_near = abs(E) + real(E) < 3 & abs(E) < 50;
is_far = ~is_near & isfinite(E);
E(is_near) = by_series(E(is_near));
E(is_far) = by_fraction(E(is_far));
E(z == Inf) = 0;
E(z == -Inf) = complex(-Inf, -pi);
E = cast(E, class(z));
end

function E = by_series(z)
total = 0;
for k = ceil(3 * max([0; abs(z(:))])) + 30:-1:1
    total = -z / k .* (1 / k + total);
end
E = psi(1) - log(z) - total;
end

function E = by_fraction(z)
tail = 0;
for k = 80:-1:1
    tail = k ^ 2 ./ (z + 2 * k + 1 - tail);
end
E = exp(-z) ./ (z + 1 - tail);
on_cut = imag(z) == 0 & real(z) < 0;
E(on_cut) = E(on_cut) - 1i * pi;
end
