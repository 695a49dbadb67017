function X = gamrnd(shape, scale, varargin)
% X = gamrnd(shape, scale, m, n, ...)
% Random numbers from the gamma distribution.
% Example:
%   X = gamrnd(2, 3, 1, 4)
scale(scale < 0) = NaN;
X = scale .* randg(shape, sinter_draw_size({shape, scale}, varargin));
end
