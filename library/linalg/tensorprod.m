function C = tensorprod(A, B, varargin)
% C = tensorprod(A, B, dims_a, dims_b, 'NumDimensionsA', n)
% C = tensorprod(A, B, 'all')
% Sums products over pairs of dimensions: none by default. The others of A come before those of B.
% Example:
%   C = tensorprod(ones(2, 3), ones(3, 4), 2, 1)
[dims, is_whole, rank_a] = sinter_options('tensorprod', {'all', 'NumDimensionsA='}, varargin{:});
if is_whole
    dims = {1:max(ndims(A), ndims(B))};
end
dims = [dims, dims, {[], []}];
[inner_a, inner_b] = deal(reshape(dims{1}, 1, []), reshape(dims{2}, 1, []));
if ~isequal(size(A, inner_a), size(B, inner_b))
    error('MATLAB:tensorprod:DimensionMismatch', 'The extents that are summed over must agree.');
end
outer_a = setdiff(1:max([ndims(A), inner_a, rank_a]), inner_a);
outer_b = setdiff(1:max([ndims(B), inner_b]), inner_b);
[rows, columns, depth] = deal(size(A, outer_a), size(B, outer_b), prod(size(A, inner_a)));
C = reshape(permute(A, [outer_a, inner_a]), prod(rows), depth) ...
    * reshape(permute(B, [inner_b, outer_b]), depth, prod(columns));
C = reshape(C, [rows, columns, 1, 1]);
end
