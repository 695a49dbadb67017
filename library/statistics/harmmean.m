function m = harmmean(X, varargin)
% m = harmmean(X, dims, 'omitnan')
% The harmonic mean.
% Example:
%   m = harmmean([2 6])
mustBeFloat(X);
m = 1 ./ mean(1 ./ X, varargin{:});
end
