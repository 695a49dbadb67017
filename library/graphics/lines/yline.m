function varargout = yline(varargin)
% lines = yline(ax, values, spec, labels, Name, value, ...)
% Draws lines across the axes at the given values of y.
% Example:
%   plot(1:3); yline(2, '--r', 'limit')
lines = sinter_constant_lines('y', varargin);
varargout(1:nargout) = {lines};
end
