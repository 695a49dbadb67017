function B = tail(A, count)
% B = tail(A, count)
% The last rows of a table or a matrix; by default 8.
% Example:
%   tail(table((1:20)'), 2)
if nargin < 2
    count = 8;
end
B = A(max(height(A) - count, 0) + 1:height(A), :);
end
