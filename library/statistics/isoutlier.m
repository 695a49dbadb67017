function [tf, low, high, centre] = isoutlier(A, varargin)
% [tf, low, high, centre] = isoutlier(A, method, dim, 'ThresholdFactor', factor)
% tf = isoutlier(A, 'percentiles', [low high])
% tf = isoutlier(A, 'movmedian' | 'movmean', window)
% Which elements lie more than 3 scaled median deviations from the 'median', 3 standard deviations
% from the 'mean', or 1.5 interquartile ranges beyond the 'quartiles'.
% Example:
%   tf = isoutlier([57 59 60 100 59 58])
[tf, low, high, centre] = sinter_outliers('isoutlier', A, varargin);
end
