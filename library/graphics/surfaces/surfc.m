function varargout = surfc(varargin)
% handles = surfc(ax, X, Y, Z, C, Name, value, ...)
% As surf, with contours below the surface.
% Example:
%   surfc(peaks(20))
handles = sinter_with_contours(surf(varargin{:}));
varargout(1:nargout) = {handles};
end
