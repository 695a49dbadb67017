function e = rmse(forecast, actual, varargin)
% e = rmse(forecast, actual, dims, 'omitnan')
% The root of the mean squared difference.
% Example:
%   e = rmse([1 2], [2 4])
e = rms(forecast - actual, varargin{:});
end
