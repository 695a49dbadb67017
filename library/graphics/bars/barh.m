function varargout = barh(varargin)
% bars = barh(ax, y, X, width, 'stacked', color, Name, value, ...)
% As bar, with the bars lying down.
% Example:
%   barh([2 1 5])
bars = sinter_bars('barh', varargin, true);
varargout(1:nargout) = {bars};
end
