function y = fftfilt(b, x, ~)
% y = fftfilt(b, x)
% As filter(b, 1, x), by one Fourier transform. A matrix b has a filter in each column.
% Example:
%   y = fftfilt([1 1], [1 2 3])
is_row = isrow(x) && isvector(b);
if isvector(x)
    x = x(:);
end
if isvector(b)
    b = b(:);
end
points = 2 ^ nextpow2(size(x, 1) + size(b, 1) - 1);
y = ifft(fft(b, points, 1) .* fft(x, points, 1), [], 1);
y = y(1:size(x, 1), :);
if isreal(b) && isreal(x)
    y = real(y);
end
if is_row
    y = y.';
end
end
