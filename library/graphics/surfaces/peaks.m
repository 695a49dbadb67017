function varargout = peaks(X, Y)
% Z = peaks(n)
% [X, Y, Z] = peaks(X, Y)
% A sample surface of hills and hollows, on n by n points from -3 to 3. Without outputs it is drawn.
% Example:
%   Z = peaks(3)
if nargin == 0
    X = 49;
end
if nargin < 2 && isscalar(X)
    X = linspace(-3, 3, X);
end
if nargin < 2
    [X, Y] = meshgrid(X);
end
Z = 3 * (1 - X).^2 .* exp(-X.^2 - (Y + 1).^2) - 10 * (X / 5 - X.^3 - Y.^5) .* exp(-X.^2 - Y.^2) ...
    - exp(-(X + 1).^2 - Y.^2) / 3;
if nargout == 0
    surf(X, Y, Z);
    axis tight
elseif nargout == 1
    varargout = {Z};
else
    varargout = {X, Y, Z};
end
end
