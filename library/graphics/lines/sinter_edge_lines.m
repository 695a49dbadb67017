function [x, y] = sinter_edge_lines(edges, x, y)
% One line along all the edges, with NaN between them.
gaps = NaN(1, size(edges, 1));
x = reshape([reshape(x(edges'), 2, []); gaps], [], 1);
y = reshape([reshape(y(edges'), 2, []); gaps], [], 1);
end
