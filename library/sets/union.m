function [C, from_a, from_b] = union(A, B, varargin)
% [C, ia, ib] = union(A, B, 'rows', 'stable' | 'legacy')
% The members of either set, and where they come from.
% Example:
%   C = union([1 2 3], [2 3 4])
[A, B, ~, order, finish, arrange] = sinter_sets('union', A, B, varargin{:});
if nargout < 2
    C = finish(unique([A; B], order{:}));
    return
end
[C, chosen] = unique([A; B], order{:});
C = finish(C);
from_a = arrange(chosen(chosen <= size(A, 1), 1));
from_b = arrange(chosen(chosen > size(A, 1), 1) - size(A, 1));
end
