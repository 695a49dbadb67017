function varargout = fplot3(varargin)
% h = fplot3(ax, x, y, z, [a b], spec, Name, value, ...)
% Draws the curve of three functions of one parameter.
% Example:
%   fplot3(@cos, @sin, @(t) t, [0 20])
[ax, functions, interval, pairs] = sinter_function_arguments('fplot3', varargin, [-5 5]);
[~, points] = sinter_sample_curve(functions, interval);
points = num2cell(points, 2);
[varargout{1:nargout}] = plot3(ax, points{:}, pairs{:});
end
