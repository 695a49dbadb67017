function [A, dim, k, positions, omit, points] = sinter_window(caller, A, k, varargin)
% [A, dim, k, positions, omit, points] = sinter_window(caller, A, k, varargin{:})
% Reads the arguments of movmean and its kin: A, padded if they ask for that, how far a window
% reaches before and after, the windows' places, and whether NaN is left out. With sample points, k
% stays as it is.
[dims, omit, also, keep, keep_also, ends, points] = sinter_options(caller, {'omitnan', ...
    'omitmissing', 'includenan', 'includemissing', 'Endpoints=', 'SamplePoints='}, varargin{:});
omit = omit || also || (~keep && ~keep_also && any(strcmp(caller, {'movmax', 'movmin'})));
dims = [dims, {sinter_leading_dim(A)}];
dim = dims{1};
if ~isreal(k) || ~any(numel(k) == [1, 2]) || ~all(k >= 0 & k < Inf) || isequal(k, 0)
    error('MATLAB:movfun:wrongWindowLength', ...
          'The window of %s must be a positive length, or two that are not negative.', caller);
elseif isempty(points)
    [A, k, positions] = even_windows(caller, A, dim, double(k), ends);
elseif isempty(ends) || strcmpi(ends, 'shrink')
    positions = 1:size(A, dim);
else
    error('MATLAB:movfun:EndpointsInvalidForSamplePoints', ...
          'With sample points, the window of %s can only shrink at the ends.', caller);
end
end

function [A, k, positions] = even_windows(caller, A, dim, k, ends)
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
    positions = positions + k(1);
elseif ~isempty(ends) && ~strcmpi(ends, 'shrink')
    error('MATLAB:movfun:wrongEndpoint', ...
          'The endpoints of %s must be ''shrink'', ''discard'', ''fill'' or a number.', caller);
end
end

function A = padded(A, dim, widths, filler)
if ~isnumeric(filler)
    filler = NaN;
end
extents = size(A, 1:max(ndims(A), dim));
margin = @(width) repmat(filler, [extents(1:dim-1), width, extents(dim+1:end)]);
A = cat(dim, margin(widths(1)), A + 0, margin(widths(2)));
end
