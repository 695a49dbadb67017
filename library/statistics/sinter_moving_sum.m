function [sums, counts] = sinter_moving_sum(caller, A, k, varargin)
% [sums, counts] = sinter_moving_sum(caller, A, k, varargin{:})
% The sum and the number of elements in each window, for movsum and movmean.
[dims, omit, also, ends, points] = sinter_options(caller, {'omitnan', 'omitmissing', ...
    'Endpoints=', 'SamplePoints=', 'includenan', 'includemissing'}, varargin{:});
dims = [dims, {sinter_leading_dim(A)}];
dim = dims{1};
if ~isreal(k) || ~any(numel(k) == [1, 2]) || ~all(k >= 0 & k < Inf) || isequal(k, 0)
    error('MATLAB:movfun:wrongWindowLength', ...
          'The window of %s must be a positive length, or two that are not negative.', caller);
elseif isempty(points)
    [A, add_up, counts] = even_windows(caller, A, dim, double(k), ends);
elseif isempty(ends) || strcmpi(ends, 'shrink')
    [add_up, counts] = sampled_windows(size(A, dim), dim, double(k), double(points(:)));
else
    error('MATLAB:movfun:EndpointsInvalidForSamplePoints', ...
          'With sample points, the window of %s can only shrink at the ends.', caller);
end
if omit || also
    counts = add_up(~isnan(A));
    A(isnan(A)) = 0;
end
sums = add_up(A);
end

function [A, add_up, counts] = even_windows(caller, A, dim, k, ends)
if isscalar(k)
    k = [k / 2, ceil(k / 2) - 1];
end
k = floor(k);
n = size(A, dim);
positions = 1:n;
if strcmpi(ends, 'discard')
    positions = k(1) + 1:n - k(2);
elseif strcmpi(ends, 'fill') || (isnumeric(ends) && isscalar(ends))
    A = padded(A, dim, k, ends);
    [positions, n] = deal(positions + k(1), size(A, dim));
elseif ~isempty(ends) && ~strcmpi(ends, 'shrink')
    error('MATLAB:movfun:wrongEndpoint', ...
          'The endpoints of %s must be ''shrink'', ''discard'', ''fill'' or a number.', caller);
end
if isempty(A)
    [add_up, counts] = deal(@(B) sinter_slice(B, dim, positions), 1);
    return
end
window = sinter_along(ones(1, k(1) + k(2) + 1), dim);
add_up = @(B) sinter_slice(convn(B, window), dim, positions + k(2));
counts = sinter_along(min(positions + k(2), n) - max(positions - k(1), 1) + 1, dim);
end

function A = padded(A, dim, widths, filler)
if ~isnumeric(filler)
    filler = NaN;
end
extents = size(A, 1:max(ndims(A), dim));
margin = @(width) repmat(filler, [extents(1:dim-1), width, extents(dim+1:end)]);
A = cat(dim, margin(widths(1)), A + 0, margin(widths(2)));
end

function [add_up, counts] = sampled_windows(n, dim, k, points)
% A window of one length holds its lower end but not its upper one.
if numel(points) ~= n || ~all(diff(points) > 0)
    error('MATLAB:movfun:SamplePointsInvalid', 'There must be one rising point for each element.');
end
below = @(limits) n - sinter_lookup(-flip(points), -limits);
if isscalar(k)
    [before, last] = deal(below(points - k / 2), below(points + k / 2));
else
    [before, last] = deal(below(points - k(1)), sinter_lookup(points, points + k(2)));
end
counts = last - before;
owners = repelem((1:n)', counts, 1);
shifts = last - cumsum(counts);
members = sparse(owners, (1:numel(owners))' + shifts(owners), 1, n, n);
add_up = @(B) multiplied(members, B, dim);
counts = sinter_along(counts, dim);
end

function sums = multiplied(members, B, dim)
[columns, restore] = sinter_columns(B, dim);
sums = restore(full(members * double(columns)));
if isa(B, 'single')
    sums = single(sums);
end
end
