function varargout = quiver(varargin)
% h = quiver(ax, X, Y, U, V, scale, spec, Name, value, ...)
% Draws arrows (U, V) from the points (X, Y), scaled to fit between them. A scale of 0 or 'off'
% keeps their true lengths.
% Example:
%   [X, Y] = meshgrid(-2:2); quiver(X, Y, -Y, X)
h = sinter_quiver('quiver', varargin, 2);
varargout(1:nargout) = {h};
end
