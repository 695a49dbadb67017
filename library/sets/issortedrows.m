function tf = issortedrows(A, varargin)
% tf = issortedrows(A, columns, direction)
% Whether sortrows would leave the rows as they are.
% Example:
%   tf = issortedrows([1 2; 1 3])
[~, order] = sortrows(A, varargin{:});
tf = issorted(order);
end
