function Q = quantile(A, p, varargin)
% Q = quantile(A, p, dims, 'Method', method)
% As prctile, for probabilities. A whole p above 1 asks for so many evenly spaced quantiles.
% Example:
%   Q = quantile(1:10, [0.25 0.75])
if isscalar(p) && p > 1 && p == fix(p)
    p = (1:p) / (p + 1);
end
Q = prctile(A, 100 * p, varargin{:});
end
