function [T, left_rows, right_rows] = innerjoin(A, B, varargin)
% [T, left_rows, right_rows] = innerjoin(A, B, 'Keys', variables)
% T = innerjoin(A, B, 'LeftKeys', a, 'RightKeys', b, 'LeftVariables', c, 'RightVariables', d)
% The pairs of rows of two tables whose keys are equal, sorted by the keys. By default those are the
% variables that the tables share.
% Example:
%   id = [1; 2]; mass = [5; 7]; A = table(id, mass);
%   id = [2; 3]; price = [4; 9];
%   T = innerjoin(A, table(id, price))
[T, left_rows, right_rows] = sinter_join('innerjoin', A, B, {inputname(1), inputname(2)}, varargin);
end
