function [C, from_a, from_b] = intersect(A, B, varargin)
% [C, ia, ib] = intersect(A, B, 'rows', 'stable' | 'legacy')
% The members of both sets, and where they are in each.
% Example:
%   C = intersect([1 2 3], [2 3 4])
[A, B, rows, order, finish, arrange] = sinter_sets('intersect', A, B, varargin{:});
if nargout < 2
    C = unique(A, order{:});
else
    [C, chosen] = unique(A, order{:});
end
[shared, where] = ismember(C, B, rows{:});
C = C(shared, :);
if ~isa(C, class(B))
    C = [C; B([], :)];
end
C = finish(C);
if nargout > 1
    from_a = arrange(chosen(shared, 1));
    from_b = arrange(where(shared, 1));
end
end
