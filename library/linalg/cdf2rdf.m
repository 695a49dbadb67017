function [V, D] = cdf2rdf(V, D)
% [V, D] = cdf2rdf(V, D)
% Turns the complex eigenvalues of a real matrix into real blocks of order 2.
% Example:
%   [V, D] = eig([0 1; -1 0]);
%   [V, D] = cdf2rdf(V, D)
places = find(imag(diag(D)))';
for k = places(1:2:end)
    if k == length(D) || D(k + 1, k + 1) ~= D(k, k)'
        error('MATLAB:cdf2rdf:invalidDiagonal', 'Conjugate eigenvalues must be side by side.');
    end
    [a, b] = deal(real(D(k, k)), imag(D(k, k)));
    D(k:k + 1, k:k + 1) = [a, b; -b, a];
    V(:, k:k + 1) = sqrt(2) * [real(V(:, k)), imag(V(:, k))];
end
end
