function [tf, prominence] = islocalmax(A, varargin)
% [tf, prominence] = islocalmax(A, dim, 'MinProminence', p, 'MinSeparation', s, 'MaxNumExtrema', n)
% tf = islocalmax(A, 'FlatSelection', 'center' | 'first' | 'last' | 'all')
% Which elements are higher than their neighbours, and how far they stand out. NaN is skipped.
% Example:
%   [tf, prominence] = islocalmax([0 2 1 5 0])
[tf, prominence] = sinter_local_maxima('islocalmax', double(A), varargin);
end
