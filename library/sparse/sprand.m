function R = sprand(varargin)
% R = sprand(S)
% R = sprand(m, n, density, rc)
% Uniform random numbers in the places of the nonzeros of S, or in about density*m*n places.
% With rc the matrix has that reciprocal condition number, or that vector of singular values.
% Example:
%     R = sprand(5, 5, 0.2);
R = sinter_random_entries(@rand, varargin{:});
end
