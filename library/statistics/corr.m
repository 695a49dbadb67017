function [R, P] = corr(X, varargin)
% [R, P] = corr(X, Y, 'Type', 'Pearson' | 'Spearman' | 'Kendall', 'Tail', 'both' | 'right' | 'left')
% R = corr(X, Y, 'Rows', 'all' | 'complete' | 'pairwise', 'Weights', w)
% The correlation of each column of X with each column of Y, by default X, and its p-value.
% 'complete' skips the rows with a NaN, and 'pairwise' does so for each pair. The p-value of a
% rank correlation is exact below 10 rows, or 50 for Kendall's without ties, and otherwise comes
% from Student's or the normal distribution. With weights it is NaN.
% Example:
%   R = corr([1 2; 2 5; 3 7])
[given, how.type, how.rows, how.tail, how.weights] = ...
    sinter_options('corr', {'Type=', 'Rows=', 'Tail=', 'Weights='}, varargin{:});
sinter_refuse_integers('corr', X, given{:});
if numel(given) > 1
    error('MATLAB:TooManyInputs', 'corr takes at most two matrices.');
elseif ~isempty(how.weights) && ~(numel(how.weights) == size(X, 1) && all(how.weights >= 0))
    error('stats:corr:BadWeights', 'There must be a weight of at least 0 for each row.');
end
given = [given, {X}];
if nargout < 2
    R = sinter_correlations(X, given{1}, how);
else
    [R, ~, P] = sinter_correlations(X, given{1}, how);
end
if isscalar(given) && nargout > 1 && isempty(how.weights)
    P(1:size(P, 1)+1:end) = sign(diag(R));
end
end
