function varargout = xline(varargin)
% lines = xline(ax, values, spec, labels, Name, value, ...)
% Draws lines across the axes at the given values of x.
% Example:
%   plot(1:3); xline(2, '--r', 'limit')
lines = sinter_constant_lines('x', varargin);
varargout(1:nargout) = {lines};
end
