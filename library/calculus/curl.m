function varargout = curl(varargin)
% [cx, cy, cz, spin] = curl(X, Y, Z, U, V, W)
% [cz, spin] = curl(X, Y, U, V)
% The curl of a vector field on a grid, by differences, and the angular velocity about the flow. A
% single result is that velocity. The coordinates may be left out.
% Example:
%   [X, Y] = meshgrid(1:3);
%   [cz, spin] = curl(X, Y, -Y, X)
[partials, components] = sinter_field_gradients('curl', varargin);
cz = partials{2, 1} - partials{1, 2};
if numel(components) == 2
    varargout = {cz, cz / 2};
else
    [U, V, W] = components{:};
    [cx, cy] = deal(partials{3, 2} - partials{2, 3}, partials{1, 3} - partials{3, 1});
    varargout = {cx, cy, cz, (cx .* U + cy .* V + cz .* W) ./ (2 * sqrt(U .^ 2 + V .^ 2 + W .^ 2))};
end
if nargout < 2
    varargout = varargout(end);
end
end
