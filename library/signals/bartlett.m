function w = bartlett(n)
% w = bartlett(n)
% A triangular window with zeros at its ends, as a column of n points.
% Example:
%   w = bartlett(5)
w = 2 * sinter_window_points('bartlett', n);
end
