function varargout = fimplicit(varargin)
% h = fimplicit(ax, f, [xmin xmax ymin ymax], spec, Name, value, ...)
% Draws the curve on which a function of two variables is 0.
% Example:
%   fimplicit(@(x, y) x.^2 - y.^2 - 1)
[args, pairs] = sinter_sample_grid('fimplicit', varargin, 301);
M = contourc(args{2:4}, [0 0]);
at = 1;
while at <= size(M, 2)
    [M(:, at), at] = deal(NaN, at + M(2, at) + 1);
end
[varargout{1:nargout}] = plot(args{1}, [M(1, :), NaN], [M(2, :), NaN], pairs{:});
end
