function X = betarnd(a, b, varargin)
% X = betarnd(a, b, m, n, ...)
% Random numbers from the beta distribution.
% Example:
%   X = betarnd(2, 5, 1, 4)
extents = sinter_draw_size({a, b}, varargin);
X = 1 ./ (1 + exp(log_gamma_draw(b, extents) - log_gamma_draw(a, extents)));
end

function X = log_gamma_draw(shape, extents)
% For a small shape the draw itself would underflow.
shape(shape <= 0) = NaN;
X = log(randg(shape + 1, extents)) + log(rand(extents)) ./ shape;
end
