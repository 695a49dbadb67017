function [B, V] = bucky
% [B, V] = bucky
% The sparse adjacency matrix of a truncated icosahedron, and its 60 corners on the unit sphere.
% They are numbered pentagon by pentagon, though not quite in MATLAB's order.
% Example:
%   nnz(bucky)
turns = 2 * pi / 5 * (0:4)';
upper_half = [0 0 1; [2 * cos(turns), 2 * sin(turns), ones(5, 1)] / sqrt(5)];
centres = [upper_half; -flipud(upper_half)];
V = zeros(60, 3);
for k = 1:12
    neighbours = centres(abs(centres * centres(k, :)' - 1 / sqrt(5)) < 0.1, :);
    across = neighbours * null(centres(k, :));
    [~, order] = sort(atan2(across(:, 2), across(:, 1)));
    V(5 * k - 4:5 * k, :) = 2 * centres(k, :) + neighbours(order, :);
end
V = V ./ vecnorm(V, 2, 2);
B = sparse(double(V * V' > 0.9) - eye(60));
end
