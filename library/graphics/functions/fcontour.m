function varargout = fcontour(varargin)
% h = fcontour(ax, f, [xmin xmax ymin ymax], spec, Name, value, ...)
% Draws the contours of a function of two variables.
% Example:
%   fcontour(@(x, y) sin(x) + cos(y), 'Fill', 'on')
[args, pairs] = sinter_sample_grid('fcontour', varargin, 151);
[~, h] = contour(args{:}, pairs{:});
varargout(1:nargout) = {h};
end
