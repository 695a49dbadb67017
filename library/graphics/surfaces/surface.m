function varargout = surface(varargin)
% h = surface(ax, X, Y, Z, C, Name, value, ...)
% As surf, but it neither clears the axes nor changes their view.
% Example:
%   surface(peaks(9))
h = sinter_surface('surface', varargin, @(ax) ax, {});
varargout(1:nargout) = {h};
end
