function [C, from_a, from_b] = setxor(A, B, varargin)
% [C, ia, ib] = setxor(A, B, 'rows', 'stable' | 'legacy')
% The members of just one of the sets, and where they come from.
% Example:
%   C = setxor([1 2 3], [2 3 4])
[A, B, rows, order, finish, arrange] = sinter_sets('setxor', A, B, varargin{:});
if nargout < 2
    C = finish(unique([A(~ismember(A, B, rows{:}), :); B(~ismember(B, A, rows{:}), :)], order{:}));
    return
end
[~, from_a] = setdiff(A, B, order{:});
[~, from_b] = setdiff(B, A, order{:});
C = finish(unique([A(from_a, :); B(from_b, :)], order{:}));
[from_a, from_b] = deal(arrange(from_a), arrange(from_b));
end
