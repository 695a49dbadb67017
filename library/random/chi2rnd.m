function X = chi2rnd(freedom, varargin)
% X = chi2rnd(freedom, m, n, ...)
% Random numbers from the chi-square distribution with so many degrees of freedom.
% Example:
%   X = chi2rnd(3, 1, 4)
X = 2 * randg(freedom / 2, varargin{:});
end
