function [X, values, conditions] = polyeig(varargin)
% values = polyeig(A0, A1, ..., Ap)
% [X, values, conditions] = polyeig(A0, A1, ..., Ap)
% Solves (A0 + value * A1 + ... + value^p * Ap) * x = 0, for vectors x of length 1.
% Example:
%   values = polyeig([2 0; 0 6], [3 0; 0 5], eye(2))
terms = cellfun(@full, varargin, 'UniformOutput', false);
n = length(terms{1});
if isscalar(terms)
    terms{2} = -eye(n);
end
degree = numel(terms) - 1;
shifted = n * (degree - 1);
A = [zeros(shifted, n), eye(shifted); -[terms{1:degree}]];
B = blkdiag(eye(shifted), terms{end});
if nargout < 2
    X = eig(A, B);
    return
end
[Z, values] = eig(A, B, 'vector');
% The blocks of Z are x times the powers of its value, and the greatest is the most accurate.
X = Z(1:n, :);
X(:, abs(values) > 1) = Z(shifted + 1:end, abs(values) > 1);
X = X ./ vecnorm(X);
if nargout > 2
    conditions = arrayfun(@(k) condition_of(terms, values(k), X(:, k)), (1:numel(values))');
end
end

function condition = condition_of(terms, value, x)
% In homogeneous form, value = a / b, so that infinite values have one too.
[a, b] = deal(1, 0);
if isfinite(value)
    [a, b] = deal(value / hypot(value, 1), 1 / hypot(value, 1));
end
degree = numel(terms) - 1;
[P, slope, scale] = deal(0);
for k = 0:degree
    weight = a ^ k * b ^ (degree - k);
    P = P + weight * terms{k + 1};
    slope = slope + terms{k + 1} * (b' * k * a ^ max(k - 1, 0) * b ^ (degree - k) ...
                                    - a' * (degree - k) * a ^ k * b ^ max(degree - k - 1, 0));
    scale = hypot(scale, weight * norm(terms{k + 1}, 'fro'));
end
[U, ~, ~] = svd(P);
condition = scale / abs(U(:, end)' * slope * x);
end
