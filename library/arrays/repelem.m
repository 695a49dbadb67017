function A = repelem(A, varargin)
% v = repelem(v, n)
% B = repelem(A, n1, n2, ...)
% Repeats each element n times along each dimension. A vector n gives a count for each element.
% Example:
%   B = repelem([1 2], 3)
if nargin == 2
    if ~isvector(A)
        error('MATLAB:repelem:twoInputNonVector', 'With one count, the array must be a vector.');
    end
    A = repeat(A, varargin{1}, 1 + isrow(A));
    return
end
for dim = 1:numel(varargin)
    A = repeat(A, varargin{dim}, dim);
end
end

function A = repeat(A, counts, dim)
n = size(A, dim);
counts = double(counts(:));
if any(counts < 0 | counts ~= fix(counts)) || ~any(numel(counts) == [1, n])
    error('MATLAB:repelem:invalidReplications', ...
          'Counts must be whole and not negative: one, or one for each element.');
end
if isscalar(counts) && (isnumeric(A) || islogical(A)) && ~issparse(A) && ~isempty(A)
    A = spread(A, counts, dim);
    return
elseif isscalar(counts)
    positions = ceil((1:n * counts) / counts);
else
    starts = accumarray(cumsum([1; counts]), 1);
    positions = cumsum(starts(1:end - 1));
end
A = sinter_slice(A, dim, positions);
end

function A = spread(A, count, dim)
% An expansion fuses, and needs no positions.
extents = size(A, 1:max(ndims(A), dim));
A = repmat(reshape(A, prod(extents(1:dim - 1)), 1, []), 1, count);
extents(dim) = extents(dim) * count;
A = reshape(A, extents);
end
