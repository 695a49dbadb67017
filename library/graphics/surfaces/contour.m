function varargout = contour(varargin)
% [M, h] = contour(ax, X, Y, Z, levels, spec, Name, value, ...)
% Draws lines of equal height: at round levels, so many levels, or the given ones. [k k] gives one.
% Example:
%   contour(peaks, 'ShowText', 'on')
varargout = sinter_contour('contour', varargin, {}, nargout);
end
