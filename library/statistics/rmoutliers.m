function [kept, removed, tf, low, high, centre] = rmoutliers(A, varargin)
% [kept, removed, tf, low, high, centre] = rmoutliers(A, method, dim, 'ThresholdFactor', factor)
% Removes the outliers of a vector, or the rows of a matrix that have any; with a dim of 2, the
% columns. The methods are those of isoutlier.
% Example:
%   kept = rmoutliers([57 59 60 100 59 58])
[tf, low, high, centre, dim] = sinter_outliers('rmoutliers', A, varargin);
if ~ismatrix(A) || dim > 2
    error('MATLAB:rmoutliers:NDArrays', 'rmoutliers takes a vector or a matrix.');
end
removed = any(tf, 3 - dim);
kept = sinter_slice(A, dim, find(~removed));
end
