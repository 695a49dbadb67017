function Z = squareform(Y, form)
% Z = squareform(Y, 'tomatrix' | 'tovector')
% Between the row that pdist gives and a symmetric matrix of distances.
% Example:
%   Z = squareform([5 1 4])
to_matrix = isvector(Y);
if nargin > 1
    to_matrix = strcmp(sinter_choice('squareform', form, {'tomatrix', 'tovector'}), 'tomatrix');
end
n = (1 + sqrt(1 + 8 * numel(Y))) / 2;
if to_matrix && n == fix(n)
    Z = zeros(n, 'like', Y);
    Z(tril(true(n), -1)) = Y;
    Z = Z + Z.';
elseif ~to_matrix && size(Y, 1) == size(Y, 2) && ~any(diag(Y))
    Z = reshape(Y(tril(true(size(Y)), -1)), 1, []);
else
    error('stats:squareform:BadInput', 'Expected distances as pdist or squareform gives them.');
end
end
