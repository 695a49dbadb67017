function A = gallery(name, varargin)
% A = gallery(name, parameters..., class)
% Test matrices: cauchy, circul, clement, fiedler, frank, gcdmat, grcar, jordbloc, kahan, kms,
% lehmer, lotkin, minij, moler, parter, pei, poisson, randsvd, ris, tridiag, triw and wathen.
% gallery(3) is badly conditioned, and gallery(5) is nilpotent.
% Example:
%   A = gallery('tridiag', 4)
if isequal(name, 3)
    A = [-149 -50 -154; 537 180 546; -27 -9 -25];
    return
elseif isequal(name, 5)
    A = [-9 11 -21 63 -252; 70 -69 141 -421 1684; -575 575 -1149 3451 -13801
         3891 -3891 7782 -23345 93365; 1024 -1024 2048 -6144 24572];
    return
end
makers = struct('cauchy', @cauchy, 'circul', @circul, 'clement', @clement, 'fiedler', @fiedler, ...
                'frank', @frank, 'gcdmat', @(n) gcd((1:n)' + zeros(n), (1:n) + zeros(n)), ...
                'grcar', @grcar, 'jordbloc', @jordbloc, 'kahan', @kahan, 'kms', @kms, ...
                'lehmer', @(n) min((1:n)', 1:n) ./ max((1:n)', 1:n), ...
                'lotkin', @(n) [ones(1, n); 1 ./ ((1:n - 1)' + (1:n))], ...
                'minij', @(n) min((1:n)', 1:n), 'moler', @moler, ...
                'parter', @(n) 1 ./ ((1:n)' - (1:n) + 0.5), 'pei', @pei, 'poisson', @poisson, ...
                'randsvd', @randsvd, 'ris', @(n) 0.5 ./ (n - (1:n)' - (1:n) + 1.5), ...
                'tridiag', @tridiag, 'triw', @triw, 'wathen', @wathen);
[parameters, as_single, ~] = sinter_options('gallery', {'single', 'double'}, varargin{:});
A = feval(makers.(sinter_choice('gallery', name, fieldnames(makers)')), parameters{:});
if as_single
    A = single(A);
end
end

function x = column_of(x)
% A scalar n stands for 1:n.
if isscalar(x)
    x = 1:x;
end
x = x(:);
end

function A = band(n, diagonals)
A = double(ismember((1:n) - (1:n)', diagonals));
end

function A = cauchy(x, y)
arguments
    x
    y = x
end
A = 1 ./ (column_of(x) + column_of(y).');
end

function A = circul(v)
v = column_of(v);
n = numel(v);
A = v(mod((1:n) - (1:n)', n) + 1);
end

function A = clement(n, is_symmetric)
A = diag(1:n - 1, 1) + diag(n - 1:-1:1, -1);
if nargin > 1 && is_symmetric
    A = sqrt(A .* A');
end
end

function A = fiedler(c)
A = abs(column_of(c) - column_of(c).');
end

function A = frank(n, is_reflected)
A = triu(n + 1 - max((1:n)', 1:n), -1);
if nargin > 1 && is_reflected
    A = rot90(A, 2)';
end
end

function A = grcar(n, k)
arguments
    n
    k = 3
end
A = band(n, 0:k) - band(n, -1);
end

function A = jordbloc(n, lambda)
arguments
    n
    lambda = 1
end
A = lambda * eye(n) + band(n, 1);
end

function A = kahan(n, theta, perturbation)
arguments
    n
    theta = 1.2
    perturbation = 25
end
order = n(end);
A = sin(theta) .^ (0:order - 1)' .* triw(order, -cos(theta)) ...
    + perturbation * eps * diag(order:-1:1);
A = [A(1:min(n(1), order), :); zeros(n(1) - order, order)];
end

function A = kms(n, rho)
arguments
    n
    rho = 0.5
end
A = triu(rho .^ abs((1:n)' - (1:n)), 1);
A = A + A' + eye(n);
end

function A = moler(n, alpha)
arguments
    n
    alpha = -1
end
A = triw(n, alpha)' * triw(n, alpha);
end

function A = pei(n, alpha)
arguments
    n
    alpha = 1
end
A = alpha * eye(n) + 1;
end

function A = poisson(n)
A = kron(speye(n), tridiag(n)) + kron(tridiag(n), speye(n));
end

function A = randsvd(n, kappa, mode)
% A negative kappa asks for a symmetric positive definite matrix.
arguments
    n
    kappa = sqrt(1 / eps)
    mode {mustBeMember(mode, -5:5), mustBeNonzero} = 3
end
count = min(n);
least = 1 / abs(kappa);
steps = (0:count - 1) / max(count - 1, 1);
spreads = {least .^ (steps > 0), least .^ (steps == 1), least .^ steps, ...
           1 - steps * (1 - least), least .^ [0, rand(1, count - 2), 1]};
values = spreads{abs(mode)}(1:count);
if mode < 0
    values = flip(values);
end
U = random_basis(n(1), count);
if kappa < 0
    U = U .* sqrt(values);
    A = U * U';
else
    A = U .* values * random_basis(n(end), count)';
end
end

function Q = random_basis(rows, columns)
[Q, R] = qr(randn(rows, columns), 0);
Q = Q .* sign(diag(R))';
end

function A = tridiag(varargin)
if nargin == 3
    [below, middle, above] = varargin{:};
    n = numel(middle);
else
    parameters = {[], -1, 2, -1};
    parameters(1:nargin) = varargin;
    [n, below, middle, above] = parameters{:};
end
A = sparse(2:n, 1:n - 1, below, n, n) + sparse(1:n, 1:n, middle, n, n) ...
    + sparse(1:n - 1, 2:n, above, n, n);
end

function A = triw(n, alpha, k)
arguments
    n
    alpha = -1
    k = n(end) - 1
end
A = eye(n(1), n(end)) + alpha * tril(triu(ones(n(1), n(end)), 1), k);
end

function A = wathen(nx, ny, is_scaled)
% The mass matrix of a grid of eight-node elements, each of a random density.
own = [6 -6 2 -8; -6 32 -6 20; 2 -6 6 -6; -8 20 -6 32];
other = [3 -8 2 -6; -8 16 -8 20; 2 -8 3 -8; -6 20 -8 16];
element = [own, other; other', own] / 45;
[i, j] = ndgrid(1:nx, 1:ny);
[i, j] = deal(i(:)', j(:)');
top = 3 * j * nx + 2 * i + 2 * j + 1;
left = (3 * j - 1) * nx + 2 * j + i - 1;
bottom = 3 * (j - 1) * nx + 2 * i + 2 * j - 3;
nodes = [top; top - 1; top - 2; left; bottom; bottom + 1; bottom + 2; left + 1];
A = sparse(repmat(nodes, 8, 1), repelem(nodes, 8, 1), element(:) * (100 * rand(1, nx * ny)));
if nargin > 2 && is_scaled
    A = spdiags(1 ./ diag(A), 0, length(A), length(A)) * A;
end
end
