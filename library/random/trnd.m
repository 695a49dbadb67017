function X = trnd(freedom, varargin)
% X = trnd(freedom, m, n, ...)
% Random numbers from Student's t distribution with so many degrees of freedom.
% Example:
%   X = trnd(3, 1, 4)
extents = sinter_draw_size({freedom}, varargin);
freedom(freedom <= 0) = NaN;
spread = sqrt(chi2rnd(freedom, extents) ./ freedom);
spread(freedom == Inf & true(extents)) = 1;
X = randn(extents) ./ spread;
end
