function [kept, removed] = rmmissing(A, varargin)
% [kept, removed] = rmmissing(A, dim, 'MinNumMissing', n)
% Removes the missing elements of a vector, or the rows or columns of a matrix or a table that have
% any.
% Example:
%   kept = rmmissing([1 NaN 3])
[dims, least] = sinter_options('rmmissing', {'MinNumMissing='}, varargin{:});
[dims, least] = deal([dims, {1 + (isrow(A) && ~istable(A))}], [least, 1]);
removed = sum(ismissing(A), 3 - dims{1}) >= least(1);
kept = sinter_slice(A, dims{1}, find(~removed));
end
