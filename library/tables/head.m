function B = head(A, count)
% B = head(A, count)
% The first rows of a table or a matrix; by default 8.
% Example:
%   head(table((1:20)'), 2)
if nargin < 2
    count = 8;
end
B = A(1:min(count, height(A)), :);
end
