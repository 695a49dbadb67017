function total = divergence(varargin)
% d = divergence(X, Y, Z, U, V, W)
% d = divergence(X, Y, U, V)
% The divergence of a vector field on a grid, by differences. The coordinates may be left out.
% Example:
%   [X, Y] = meshgrid(1:3);
%   d = divergence(X, Y, X, 2 * Y)
partials = sinter_field_gradients('divergence', varargin);
total = partials{1, 1} + partials{2, 2};
if size(partials, 1) == 3
    total = total + partials{3, 3};
end
end
