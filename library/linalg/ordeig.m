function values = ordeig(S, T)
% values = ordeig(S)
% values = ordeig(S, T)
% The eigenvalues of a Schur form, or of the pair that qz gives, in their order on the diagonal.
% Example:
%   values = ordeig(schur([1 2; 3 4]))
if nargin < 2
    T = eye(size(S));
end
below = S(2:size(S, 1) + 1:end) ~= 0;
if any(tril(S, -2), 'all') || any(below(1:end - 1) & below(2:end)) || ~istriu(T)
    error('MATLAB:ordeig:inputMustBeSchurForm', 'The input must be in Schur form.');
end
values = diag(S) ./ diag(T);
for k = find(below)
    pair = [k, k + 1];
    values(pair) = eig(S(pair, pair), T(pair, pair));
end
end
