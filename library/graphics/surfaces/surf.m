function varargout = surf(varargin)
% h = surf(ax, X, Y, Z, C, Name, value, ...)
% h = surf(Z)
% Draws a surface over a grid, coloured by its height or by C.
% Example:
%   [X, Y] = meshgrid(-2:0.2:2); surf(X, Y, X .* exp(-X.^2 - Y.^2))
h = sinter_surface('surf', varargin, @sinter_prepare_3d, {});
varargout(1:nargout) = {h};
end
