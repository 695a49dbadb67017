function [tf, prominence] = islocalmin(A, varargin)
% [tf, prominence] = islocalmin(A, dim, Name, value, ...)
% Which elements are lower than their neighbours, with the options of islocalmax.
% Example:
%   tf = islocalmin([3 1 2 0 4])
[tf, prominence] = sinter_local_maxima('islocalmin', -double(A), varargin);
end
