function varargout = surfl(varargin)
% h = surfl(ax, X, Y, Z, Name, value, ...)
% As surf, with a light beside the viewer.
% Example:
%   surfl(peaks(20))
h = surf(varargin{~strcmpi(varargin, 'light')});
camlight(get(h, 'Parent'), 45, 0);
varargout(1:nargout) = {h};
end
