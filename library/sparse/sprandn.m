function R = sprandn(varargin)
% R = sprandn(S)
% R = sprandn(m, n, density, rc)
% Normal random numbers in the places of the nonzeros of S, or in about density*m*n places.
% With rc the matrix has that reciprocal condition number, or that vector of singular values.
% Example:
%     R = sprandn(5, 5, 0.2);
R = sinter_random_entries(@randn, varargin{:});
end
