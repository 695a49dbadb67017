function varargout = bar(varargin)
% bars = bar(ax, x, Y, width, 'stacked', color, Name, value, ...)
% Draws bars. The rows of a matrix are groups, side by side or 'stacked'. x may be names.
% Example:
%   bar([2 3; 1 4; 5 2])
bars = sinter_bars('bar', varargin, false);
varargout(1:nargout) = {bars};
end
