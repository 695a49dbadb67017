function m = geomean(X, varargin)
% m = geomean(X, dims, 'omitnan')
% The geometric mean.
% Example:
%   m = geomean([2 8])
if ~isreal(X) || any(X < 0, 'all')
    error('stats:geomean:BadData', 'geomean takes real numbers that are not negative.');
end
m = exp(mean(log(X), varargin{:}));
end
