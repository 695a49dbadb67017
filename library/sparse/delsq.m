function D = delsq(G)
% D = delsq(G)
% The negative five-point Laplacian on a grid that numgrid has numbered.
% Example:
%   D = delsq(numgrid('S', 4))
n = max(G(:));
from = [reshape(G(1:end - 1, :), [], 1); reshape(G(:, 1:end - 1), [], 1)];
to = [reshape(G(2:end, :), [], 1); reshape(G(:, 2:end), [], 1)];
linked = from & to;
links = sparse(from(linked), to(linked), 1, n, n);
D = 4 * speye(n) - links - links';
end
