function X = unifrnd(low, high, varargin)
% X = unifrnd(low, high, m, n, ...)
% Uniform random numbers between two bounds.
% Example:
%   X = unifrnd(-1, 1, 1, 4)
extents = sinter_draw_size({low, high}, varargin);
width = high - low;
width(width < 0) = NaN;
X = low + width .* rand(extents);
end
