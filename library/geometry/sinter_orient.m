function [T, volumes] = sinter_orient(P, T)
% [T, volumes] = sinter_orient(P, T)
% Exchanges the last two corners of each simplex that is turned the wrong way. For library functions.
n = size(P, 2);
edges = reshape(P(T(:, 2:end), :), [], n, n) - reshape(P(T(:, 1), :), [], 1, n);
volumes = determinants(edges) / prod(1:n);
is_turned = volumes < 0;
T(is_turned, n:n + 1) = T(is_turned, n + 1:-1:n);
volumes = abs(volumes);
end

function d = determinants(M)
% Of each M(k, :, :).
n = size(M, 2);
if n == 1
    d = M;
elseif n == 2
    d = M(:, 1, 1) .* M(:, 2, 2) - M(:, 1, 2) .* M(:, 2, 1);
elseif n > 4
    d = arrayfun(@(k) det(reshape(M(k, :, :), n, n)), (1:size(M, 1))');
else
    d = 0;
    for j = 1:n
        d = d - (-1) ^ j * M(:, 1, j) .* determinants(M(:, 2:n, [1:j - 1, j + 1:n]));
    end
end
end
