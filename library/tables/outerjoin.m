function [T, left_rows, right_rows] = outerjoin(A, B, varargin)
% [T, left_rows, right_rows] = outerjoin(A, B, 'MergeKeys', true, 'Type', 'full' | 'left' | 'right')
% As innerjoin, with its options, and also the rows that have no partner. Their other variables are
% missing, and their partner's number is 0.
% Example:
%   id = [1; 2]; mass = [5; 7]; A = table(id, mass);
%   id = [2; 3]; price = [4; 9];
%   T = outerjoin(A, table(id, price), 'MergeKeys', true)
[T, left_rows, right_rows] = sinter_join('outerjoin', A, B, {inputname(1), inputname(2)}, varargin);
end
