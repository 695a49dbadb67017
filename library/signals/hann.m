function w = hann(varargin)
% w = hann(n, 'symmetric' | 'periodic')
% Hann's window, as a column of n points.
% Example:
%   w = hann(5)
x = sinter_window_points('hann', varargin{:});
w = 0.5 - 0.5 * cospi(2 * x);
end
