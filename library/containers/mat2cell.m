function C = mat2cell(A, varargin)
% C = mat2cell(A, rowCounts)
% C = mat2cell(A, rowCounts, columnCounts, ...)
% Cuts an array into blocks of the given extents.
% Example:
%   C = mat2cell(magic(3), [1 2], 3)
narginchk(2, Inf);
rank = max(ndims(A), nargin - 1);
counts = [varargin, num2cell(size(A, nargin:rank))];
extents = cellfun('prodofsize', counts);
ranges = cell(rank, max(extents));
for dim = 1:rank
    if sum(counts{dim}) ~= size(A, dim) || any(counts{dim} < 0)
        error('MATLAB:mat2cell:VectorSumMismatch', ...
              'The extents along dimension %d must sum to %d.', dim, size(A, dim));
    end
    last = 0;
    for k = 1:extents(dim)
        ranges{dim, k} = last + 1:last + counts{dim}(k);
        last = last + counts{dim}(k);
    end
end
C = cell(extents);
strides = cumprod([1, extents(1:end - 1)]);
places = (1:rank) + rank * mod(floor((0:numel(C) - 1)' ./ strides), extents);
for k = 1:numel(C)
    C{k} = A(ranges{places(k, :)});
end
end
