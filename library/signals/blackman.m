function w = blackman(varargin)
% w = blackman(n, 'symmetric' | 'periodic')
% Blackman's window, as a column of n points.
% Example:
%   w = blackman(5)
x = sinter_window_points('blackman', varargin{:});
w = max(0.42 - 0.5 * cospi(2 * x) + 0.08 * cospi(4 * x), 0);
end
