function d = pdist(X, varargin)
% d = pdist(X, metric, p)
% The distances between each row and the later ones, as a row. The metrics are those of pdist2.
% Example:
%   d = pdist([0 0; 3 4; 0 1])
D = pdist2(X, X, varargin{:});
d = reshape(D(tril(true(size(D)), -1)), 1, []);
end
