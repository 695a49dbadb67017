function H = hankel(c, r)
% H = hankel(c, r)
% A matrix with constant anti-diagonals, first column c and last row r; by default zeros.
% Example:
%   A = hankel([1 2 3])
if nargin < 2
    r = zeros(size(c));
end
H = sinter_runs([c(:); reshape(r(2:end), [], 1)], numel(c), 1:numel(r));
end
