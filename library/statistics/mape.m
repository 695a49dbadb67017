function e = mape(forecast, actual, varargin)
% e = mape(forecast, actual, dims, 'omitnan')
% The mean of the errors' magnitudes, in percent of the actual values.
% Example:
%   e = mape([1 5], [2 4])
e = 100 * mean(abs((actual - forecast) ./ actual), varargin{:});
end
