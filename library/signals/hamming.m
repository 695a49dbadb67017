function w = hamming(varargin)
% w = hamming(n, 'symmetric' | 'periodic')
% Hamming's window, as a column of n points.
% Example:
%   w = hamming(5)
x = sinter_window_points('hamming', varargin{:});
w = 0.54 - 0.46 * cospi(2 * x);
end
