function [C, from_a] = setdiff(A, B, varargin)
% [C, ia] = setdiff(A, B, 'rows', 'stable' | 'legacy')
% The members of A that are not in B, and where they are.
% Example:
%   C = setdiff([1 2 3], [2 3 4])
[A, B, rows, order, finish, arrange] = sinter_sets('setdiff', A, B, varargin{:});
if nargout < 2
    C = unique(A, order{:});
else
    [C, chosen] = unique(A, order{:});
end
kept = ~ismember(C, B, rows{:});
C = finish(C(kept, :));
if nargout > 1
    from_a = arrange(chosen(kept, 1));
end
end
