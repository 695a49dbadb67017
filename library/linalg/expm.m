function E = expm(A)
% E = expm(A)
% The matrix exponential, by scaling and squaring with Pade approximants of degrees to 13.
% Example:
%   result = expm([2 1; 1 3])
if ~ismatrix(A) || size(A, 1) ~= size(A, 2)
    error('MATLAB:expm:inputMustBeSquare', 'The matrix must be square.');
end
if nnz(A) == nnz(diag(A))
    E = diag(exp(diag(A)));
    return
end
magnitude = norm(A, 1);
if ~isfinite(magnitude)
    E = NaN(size(A), class(A));
    return
end
% Each degree is exact to rounding up to a norm that Higham found.
degree = 3 + 2 * (magnitude > 0.0149) + 2 * (magnitude > 0.253) + 2 * (magnitude > 0.95);
squarings = 0;
if magnitude <= 2.09
    [even, odd] = by_powers(A, degree);
else
    squarings = max(ceil(log2(magnitude / 5.37)), 0);
    [even, odd] = of_degree_13(A / 2^squarings);
end
E = (even - odd) \ (even + odd);
for k = 1:squarings
    E = E * E;
end
if ishermitian(A)
    E = E / 2 + E' / 2;
end
end

function [even, odd] = by_powers(A, degree)
% The even and the odd terms of the approximant's numerator.
A2 = A * A;
power = A2;
c = 1 / 2;
even = eye(size(A));
odd = c * even;
for k = 2:2:degree
    if k > 2
        power = power * A2;
    end
    c = c * (degree - k + 1) / (k * (2 * degree - k + 1));
    even = even + c * power;
    c = c * (degree - k) / ((k + 1) * (2 * degree - k));
    odd = odd + c * power;
end
odd = A * odd;
end

function [even, odd] = of_degree_13(A)
c = [64764752532480000, 32382376266240000, 7771770303897600, 1187353796428800, 129060195264000, ...
     10559470521600, 670442572800, 33522128640, 1323241920, 40840800, 960960, 16380, 182, 1];
c = c / c(1);
I = eye(size(A));
A2 = A * A;
A4 = A2 * A2;
A6 = A4 * A2;
even = A6 * (c(13) * A6 + c(11) * A4 + c(9) * A2) + c(7) * A6 + c(5) * A4 + c(3) * A2 + I;
odd = A6 * (c(14) * A6 + c(12) * A4 + c(10) * A2) + c(8) * A6 + c(6) * A4 + c(4) * A2 + c(2) * I;
odd = A * odd;
end
