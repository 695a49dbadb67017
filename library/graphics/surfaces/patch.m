function varargout = patch(varargin)
% h = patch(ax, X, Y, Z, C, Name, value, ...)
% h = patch('Faces', F, 'Vertices', V, Name, value, ...)
% Adds polygons, one for each column of X and Y. C is a colour, or has values for each face or for
% each corner.
% Example:
%   patch([0 1 0.5], [0 0 1], 'r', 'FaceAlpha', 0.5)
[ax, args] = sinter_target(varargin);
count = find([~cellfun(@(A) isnumeric(A) || islogical(A), args), true], 1) - 1;
if count > 0 && mod(numel(args) - count, 2) == 1 && ~isstruct(args{count + 1})
    count = count + 1;
end
if count == 3 || count == 4
    args = [sinter_polygon_properties('patch', args(1:count)), args(count + 1:end)];
elseif count > 0
    error('MATLAB:graphics:InvalidData', 'patch needs X, Y and a colour.');
end
h = sinter_graphic('patch', ax, 'Side', sinter_side(ax), args{:});
varargout(1:nargout) = {h};
end
