function T = toeplitz(c, r)
% T = toeplitz(c, r)
% T = toeplitz(r)
% A matrix with constant diagonals, first column c and first row r; by default Hermitian.
% Example:
%   A = toeplitz([1 2 3])
if nargin < 2
    r = c;
    c(2:end) = conj(c(2:end));
end
T = sinter_runs([reshape(r(end:-1:2), [], 1); c(:)], numel(c), numel(r):-1:1);
end
