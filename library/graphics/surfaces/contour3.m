function varargout = contour3(varargin)
% [M, h] = contour3(ax, X, Y, Z, levels, spec, Name, value, ...)
% As contour, with each line at its height.
% Example:
%   contour3(peaks, 20)
varargout = sinter_contour('contour3', varargin, {'ZLocation', 'level'}, nargout);
end
