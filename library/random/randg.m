function X = randg(shape, varargin)
% X = randg(shape)
% X = randg(shape, m, n, ...)
% Random numbers from the gamma distribution with scale 1. The shape is 1 by default.
% Example:
%   X = randg(2.5, 1, 3)
if nargin == 0
    shape = 1;
end
extents = sinter_draw_size({shape}, varargin);
X = zeros(extents, 'like', shape);
a = double(shape(:)) + double(X(:));
X(~(a >= 0)) = NaN;
X(a == Inf) = Inf;

% Marsaglia and Tsang's rejection method needs a shape of at least 1.
d = a + (a < 1) - 1/3;
open = find(a > 0 & a < Inf);
while ~isempty(open)
    z = randn(size(open));
    v = max(1 + z ./ sqrt(9 * d(open)), 0) .^ 3;
    accepted = log(rand(size(open))) < z .^ 2 / 2 + d(open) .* (1 - v + log(v));
    X(open(accepted)) = d(open(accepted)) .* v(accepted);
    open = open(~accepted);
end
low = find(a > 0 & a < 1);
X(low) = reshape(X(low), size(low)) .* rand(size(low)) .^ (1 ./ a(low));
end
