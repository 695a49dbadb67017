function [c, lags] = xcov(x, varargin)
% [c, lags] = xcov(x, y, maxlag, scale)
% As xcorr, after the means are taken away.
% Example:
%   c = xcov([1 2 6], 'biased')
if nargin > 1 && isnumeric(varargin{1}) && numel(varargin{1}) > 1
    varargin{1} = varargin{1} - mean(varargin{1});
end
[c, lags] = xcorr(x - mean(x), varargin{:});
end
