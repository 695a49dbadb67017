function R = sprandsym(n, density, rc, kind)
% R = sprandsym(S)
% R = sprandsym(n, density, rc, kind)
% A random sparse symmetric matrix with the pattern of the lower triangle of S, or with about
% density*n*n nonzeros. rc is its reciprocal condition number, or the vector of its eigenvalues.
% With a kind of 1 or 2 it is positive definite; the two are made alike.
% Example:
%     R = sprandsym(6, 0.4, 0.1, 1);
if nargin < 3
    if nargin == 2
        n = sprand(n, n, density);
    end
    R = sprandn(tril(n));
    R = R + tril(R, -1)';
    return
elseif nargin > 3 && ~any(kind == [1, 2])
    error('Sinter:unsupported', '''sprandsym'' supports the kinds 1 and 2.');
elseif isscalar(rc)
    rc = rc .^ linspace(0, 1, n) .* (-1) .^ ((0:n - 1) * (nargin < 4));
elseif numel(rc) ~= n
    error('MATLAB:sprandsym:InvalidRC', 'rc must be a scalar, or have %d elements.', n);
end
R = spdiags(rc(:), 0, n, n);
wanted = 0.95 * min(density, 1) * n * n;
% A rotation merges two rows and two columns. The tries end even if nothing fills in.
for attempt = 1:100 + n
    if nnz(R) >= wanted || n < 2
        break
    end
    G = rotations(n, min(ceil((wanted - nnz(R)) * n / (8 * nnz(R))), floor(n / 2)));
    R = G * R * G';
end
R = (R + R') / 2;
end

function G = rotations(n, count)
planes = reshape(randperm(n, 2 * count), count, 2);
angles = 2 * pi * rand(count, 1);
G = speye(n) + sparse(planes(:, [1 2 1 2]), planes(:, [1 2 2 1]), ...
                      [cos(angles) - 1, cos(angles) - 1, sin(angles), -sin(angles)], n, n);
end
