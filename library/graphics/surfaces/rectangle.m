function varargout = rectangle(varargin)
% h = rectangle(ax, 'Position', [x y width height], Name, value, ...)
% Adds a rectangle. Curvature, from 0 to 1, rounds its corners: [1 1] gives an ellipse.
% Example:
%   rectangle('Position', [0 0 2 1], 'Curvature', 0.3, 'FaceColor', 'y')
[ax, args] = sinter_target(varargin);
h = sinter_graphic('rectangle', ax, 'Side', sinter_side(ax), args{:});
varargout(1:nargout) = {h};
end
