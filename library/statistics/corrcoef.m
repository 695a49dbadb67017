function [R, P, low, high] = corrcoef(X, varargin)
% [R, P, low, high] = corrcoef(X, 'Alpha', 0.05, 'Rows', 'all' | 'complete' | 'pairwise')
% R = corrcoef(x, y)
% The correlation coefficients of the columns of X, their p-values, and their bounds with a
% confidence of 1 - Alpha. 'Rows' is as for corr.
% Example:
%   R = corrcoef([1 2; 2 5; 3 7])
[given, alpha, rows] = sinter_options('corrcoef', {'Alpha=', 'Rows='}, varargin{:});
sinter_refuse_integers('corrcoef', X, given{:});
if numel(given) > 1
    error('MATLAB:TooManyInputs', 'corrcoef takes at most two arrays.');
elseif ~isempty(given)
    X = [X(:), given{1}(:)];
elseif isvector(X) || isequal(size(X), [0, 0])
    X = X(:);
end
how = struct('type', [], 'rows', rows, 'tail', [], 'weights', []);
if nargout < 2
    R = sinter_correlations(X, X, how);
else
    [R, counts, P] = sinter_correlations(X, X, how);
end
R = (R + R') / 2;
diagonal = 1:size(R, 1)+1:numel(R);
R(diagonal) = sign(real(R(diagonal)));
if nargout > 1
    P = (P + P') / 2;
    P(diagonal) = R(diagonal);
end
if isempty(alpha)
    alpha = 0.05;
elseif ~isscalar(alpha) || ~(alpha > 0 && alpha < 1)
    error('MATLAB:corrcoef:InvalidAlpha', 'Alpha must lie between 0 and 1.');
end
if nargout > 2
    counts(counts <= 3) = NaN;
    reach = sqrt(2) * erfcinv(alpha) ./ sqrt(counts - 3);
    [low, high] = deal(tanh(atanh(R) - reach), tanh(atanh(R) + reach));
    [low(diagonal), high(diagonal)] = deal(R(diagonal));
end
end
