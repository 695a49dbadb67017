function varargout = gplot(A, places, varargin)
% gplot(A, places, spec)
% [x, y] = gplot(A, places)
% Draws the graph with the adjacency matrix A, whose nodes lie at the rows of `places`.
% Example:
%   gplot(ones(3), [0 0; 1 0; 0 1], '-o')
[from, to] = find(tril(A | A'));
[x, y] = sinter_edge_lines([from(:), to(:)], places(:, 1), places(:, 2));
if nargout > 0
    varargout = {x, y};
else
    plot(x, y, varargin{:});
end
end
