function Y = pagectranspose(X)
% Y = pagectranspose(X)
% The conjugate transpose of each page of an array.
% Example:
%   B = pagectranspose(1i * ones(1, 3, 2))
Y = conj(pagetranspose(X));
end
