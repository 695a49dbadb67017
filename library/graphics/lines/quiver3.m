function varargout = quiver3(varargin)
% h = quiver3(ax, X, Y, Z, U, V, W, scale, spec, Name, value, ...)
% As quiver, in three dimensions.
% Example:
%   quiver3(0, 0, 0, 1, 2, 3)
h = sinter_quiver('quiver3', varargin, 3);
varargout(1:nargout) = {h};
end
