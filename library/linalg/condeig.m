function [V, D, conditions] = condeig(A)
% conditions = condeig(A)
% [V, D, conditions] = condeig(A)
% The condition number of each eigenvalue.
% Example:
%   conditions = condeig([1 100; 0 2])
[V, D] = eig(A);
conditions = vecnorm(V)' .* vecnorm(inv(V), 2, 2);
if nargout < 2
    V = conditions;
end
end
