function z = hilbert(x, n)
% z = hilbert(x, n)
% The analytic signal of the real part of each column, by a transform of n points. Its imaginary
% part is the Hilbert transform.
% Example:
%   envelope = abs(hilbert(cos(pi / 4 * (0:7))))
dim = sinter_leading_dim(x);
if nargin < 2 || isempty(n)
    n = size(x, dim);
end
k = reshape(0:n - 1, [ones(1, dim - 1), n, 1]);
z = ifft(fft(real(x), n, dim) .* ((k > 0 & 2 * k < n) + (2 * k <= n)), [], dim);
end
