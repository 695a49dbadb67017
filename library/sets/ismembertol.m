function [tf, where] = ismembertol(A, B, varargin)
% [tf, where] = ismembertol(A, B, tol, 'ByRows', true, 'DataScale', scale)
% Whether each element or row of A is within tol * scale of one of B, and the first such. The
% defaults are as for uniquetol.
% Example:
%   tf = ismembertol(0.1 + 0.2, [0.3 1])
[given, by_rows, scale] = sinter_options('ismembertol', {'ByRows=', 'DataScale='}, varargin{:});
shape = [size(A, 1), 1];
if ~any(by_rows)
    [shape, A, B] = deal(size(A), A(:), B(:));
end
both = [A; B];
if isempty(scale)
    scale = max(abs(both) .* isfinite(both), [], 1);
end
tolerances = [given, {10 ^ (-12 + 6 * isa(both, 'single'))}];
[A, B] = deal(permute(A, [1, 3, 2]), permute(B, [3, 1, 2]));
is_near = all(A == B | abs(A - B) <= tolerances{1} * reshape(scale, 1, 1, []), 3);
[tf, where] = max([false(size(A, 1), 1), is_near], [], 2);
[tf, where] = deal(reshape(tf, shape), reshape(where - 1, shape));
end
