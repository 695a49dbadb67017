function H = hadamard(n, class_name)
% H = hadamard(n, class)
% A matrix of 1 and -1 with H' * H = n * eye(n), where n, n/12 or n/20 is a power of 2.
% Example:
%   H = hadamard(4)
bases = [1 12 20];
[fractions, exponents] = log2(n ./ bases);
k = find(fractions == 0.5 & exponents > 0, 1);
if ~isscalar(n) || isempty(k)
    error('MATLAB:hadamard:InvalidInput', 'n, n/12 or n/20 must be a power of 2.');
end
H = bordered_residues(bases(k));
for doubling = 2:exponents(k)
    H = [H, H; H, -H];
end
if nargin > 1
    H = cast(H, class_name);
end
end

function H = bordered_residues(n)
% Paley's construction, from the squares modulo the prime n - 1.
p = n - 1;
shifts = mod((1:p)' - (1:p), p);
H = ones(n);
H(2:n, 2:n) = 1 - 2 * ismember(shifts, mod((1:p) .^ 2, p));
end
