function tf = issorted(A, varargin)
% tf = issorted(A, dim, 'ascend' | 'descend' | 'rows')
% Whether sort, or sortrows, would leave A as it is. 'monotonic' allows either direction, and
% 'strictascend', 'strictdescend' and 'strictmonotonic' allow no repeated or missing element.
% Example:
%   tf = issorted([1 2 3])
if nargin == 1 && isvector(A) && isnumeric(A) && isreal(A) && ~issparse(A)
    tf = all(A(1:end - 1) <= A(2:end) | isnan(A(2:end)));
    return
elseif nargin == 2 && strcmpi(varargin{1}, 'rows')
    tf = isequaln(A, sortrows(A));
    return
end
dim = sinter_leading_dim(A);
if nargin > 1 && isnumeric(varargin{1})
    [dim, varargin] = deal(varargin{1}, varargin(2:end));
end
direction = 'ascend';
if mod(numel(varargin), 2) == 1
    directions = {'ascend', 'descend', 'monotonic'};
    direction = validatestring(varargin{1}, [directions, strcat('strict', directions)], 'issorted');
    varargin = varargin(2:end);
end
A = sinter_columns(A, dim);
ordered = @(way) all(same(A, sort(A, 1, way, varargin{:})), 1);
if endsWith(direction, 'monotonic')
    tf = all(ordered('ascend') | ordered('descend'));
else
    tf = all(ordered(erase(direction, 'strict')));
end
if tf && startsWith(direction, 'strict') && size(A, 1) > 1
    tf = ~any(same(A(2:end, :), A(1:end-1, :)), 'all') && (iscell(A) || all(A == A, 'all'));
end
end

function tf = same(A, B)
if iscell(A)
    tf = strcmp(A, B);
else
    tf = A == B | ~(A == A | B == B);
end
end
