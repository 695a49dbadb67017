function varargout = mesh(varargin)
% h = mesh(ax, X, Y, Z, C, Name, value, ...)
% As surf, with coloured edges and white faces.
% Example:
%   mesh(peaks(20))
h = sinter_surface('mesh', varargin, @sinter_prepare_3d, ...
                   {'FaceColor', 'w', 'EdgeColor', 'flat', 'FaceLighting', 'none'});
varargout(1:nargout) = {h};
end
