function varargout = meshc(varargin)
% handles = meshc(ax, X, Y, Z, C, Name, value, ...)
% As mesh, with contours below the surface.
% Example:
%   meshc(peaks(20))
handles = sinter_with_contours(mesh(varargin{:}));
varargout(1:nargout) = {handles};
end
