function [x, y] = humps(x)
% y = humps(x)
% [x, y] = humps(x)
% A function with peaks near 0.3 and 0.9, for trying out solvers. x is 0:0.05:1 by default.
% Example:
%   y = humps(0.3)
if nargin == 0
    x = 0:0.05:1;
end
y = 1 ./ ((x - 0.3) .^ 2 + 0.01) + 1 ./ ((x - 0.9) .^ 2 + 0.04) - 6;
if nargout < 2
    x = y;
end
end
