function [V, D, flag] = eigs(varargin)
% d = eigs(A, k, sigma, ...)
% [V, D, flag] = eigs(A, B, k, sigma, ...)
% [V, D, flag] = eigs(fun, n, B, k, sigma, ...)
% k eigenvalues, six by default, of A or of A * v = d * B * v. sigma is a number that they are to
% be near, or 'largestabs', 'smallestabs', 'largestreal', 'smallestreal', 'bothendsreal',
% 'largestimag', 'smallestimag' or 'bothendsimag'. For a number or 'smallestabs', fun solves with
% A - sigma * B. The options are 'Tolerance', 'MaxIterations', 'SubspaceDimension', 'StartVector',
% 'IsFunctionSymmetric', 'FailureTreatment', 'IsCholesky', 'CholeskyPermutation', 'Display' and
% 'IsSymmetricDefinite', or a struct of tol, maxit, p, v0, issym, isreal, disp, cholB and permB.
% Example:
%     d = eigs(spdiags([-1 2 -1], -1:1, 50, 50), 3, 'smallestabs');
problem = sinter_eigs_problem(varargin{:});
operator = sinter_eigs_operator(problem);
[V, values] = operator_pairs(problem, operator);
values = operator.values(values);
kept = first_of(values, problem);
[V, values] = deal(operator.vectors(V(:, kept)), values(kept));
if ~operator.is_hermitian
    V = V ./ vecnorm(V, 2, 1);
end
missing = problem.k - numel(values);
flag = double(missing > 0);
if problem.disp
    fprintf('eigs: %d of %d eigenvalues converged, in a subspace of %d dimensions.\n', ...
            numel(values), problem.k, min(problem.p, problem.n));
end
if missing > 0 && ~strcmp(problem.fail, 'drop')
    [V, values] = deal([V, NaN(problem.n, missing)], [values; NaN(missing, 1)]);
end
if missing > 0 && nargout < 3
    warning('MATLAB:eigs:NotAllEigsConverged', ...
            '%d of the %d requested eigenvalues did not converge.', missing, problem.k);
end
if nargout < 2
    V = values;
else
    D = diag(values);
end
end

function [V, values] = operator_pairs(problem, operator)
[n, k, which] = deal(problem.n, problem.k, operator.which);
if problem.p >= n || k == 0
    M = zeros(n * (k > 0));
    for j = 1:size(M, 2)
        M(:, j) = operator.apply(double((1:n)' == j));
    end
    if operator.is_hermitian
        M = (M + M') / 2;
    end
    [V, values] = eig(M, 'vector');
    V = reshape(V, n, size(M, 2));
    return
end
is_real = isreal(operator.apply(problem.v0)) && isreal(problem.v0) && problem.isreal;
% For a real matrix ARPACK orders imaginary parts by magnitude, and so finds both of their ends.
if is_real && operator.is_hermitian && ~any(strcmp(which, {'LI', 'SI', 'BI'}))
    [V, values] = run(operator, problem, regexprep(which, 'R$', 'A'), 0, k);
elseif is_real && any(strcmp(which, {'LM', 'LR', 'SR', 'BI'}))
    [V, values, imaginary] = run(operator, problem, strrep(which, 'BI', 'LI'), 1, k);
    pairs = find(imaginary > 0);
    V(:, pairs) = complex(V(:, pairs), V(:, pairs + 1));
    V(:, pairs + 1) = conj(V(:, pairs));
    values = values + 1i * imaginary;
elseif which(1) == 'B'
    part = strrep(which(2), 'E', 'R');
    [V, values] = run(operator, problem, ['L', part], 2, ceil(k / 2));
    if k > 1
        [W, others] = run(operator, problem, ['S', part], 2, floor(k / 2));
        [V, values] = deal([V, W], [values; others]);
    end
else
    [V, values] = run(operator, problem, which, 2, k);
end
if operator.is_hermitian && ~isreal(V)
    [V, ~] = qr(V, 0);
    values = real(values);
end
end

function [V, values, imaginary] = run(operator, problem, which, kind, k)
if k == 1
    which = strrep(which, 'BE', 'LA');
end
[V, values, imaginary] = sinter_arpack(operator.apply, problem.v0, which, problem.tol, kind, k, ...
                                       problem.p, problem.maxit);
end

% The places of the wanted values, best first.
function kept = first_of(values, problem)
switch problem.which
    case 'LM'
        key = -abs(values);
    case 'SM'
        key = abs(values - problem.shift);
    case {'LR', 'SR', 'BE'}
        key = real(values) * (1 - 2 * strcmp(problem.which, 'LR'));
    otherwise
        key = imag(values) * (1 - 2 * strcmp(problem.which, 'LI'));
end
[~, kept] = sort(key(:));
count = min(problem.k, numel(kept));
if problem.which(1) == 'B'
    kept = kept([1:floor(count / 2), end - ceil(count / 2) + 1:end]);
else
    kept = kept(1:count);
end
kept = kept(:);
end
