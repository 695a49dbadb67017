function R = sinter_random_entries(draw, m, n, density, rc)
% R = sinter_random_entries(draw, ...)
% sprand and sprandn, with the function that draws the values.
if nargin == 2
    [i, j] = sinter_entries(m);
    [m, n] = size(m);
elseif nargin == 4
    [i, j] = ind2sub([m, n], randperm(m * n, round(m * n * min(density, 1))));
elseif nargin == 5
    R = with_singular_values(m, n, round(m * n * min(density, 1)), rc);
    return
else
    error('MATLAB:minrhs', 'Give a matrix, or two extents and a density.');
end
R = sparse(i, j, draw(numel(i), 1), m, n);
end

function R = with_singular_values(m, n, wanted, values)
% Rotations of rows and of columns fill a diagonal matrix, and keep its singular values.
if isscalar(values)
    values = values .^ linspace(0, 1, min(m, n));
end
R = sparse(1:numel(values), 1:numel(values), values, m, n);
while nnz(R) < wanted && any(values)
    share = min((wanted - nnz(R)) / (4 * nnz(R)), 1);
    R = rotations(m, share) * R * rotations(n, share);
end
end

function Q = rotations(n, share)
pairs = min(ceil(share * n / 2), floor(n / 2));
order = randperm(n);
[i, j, rest] = deal(order(1:pairs), order(pairs + 1:2 * pairs), order(2 * pairs + 1:n));
angles = 2 * pi * rand(1, pairs);
Q = sparse([i, j, i, j, rest], [i, j, j, i, rest], ...
           [cos(angles), cos(angles), sin(angles), -sin(angles), ones(size(rest))]);
end
