function varargout = contourf(varargin)
% [M, h] = contourf(ax, X, Y, Z, levels, spec, Name, value, ...)
% As contour, with the bands between the lines filled.
% Example:
%   contourf(peaks, 10); colorbar
varargout = sinter_contour('contourf', varargin, {'Fill', 'on', 'EdgeColor', 'k'}, nargout);
end
