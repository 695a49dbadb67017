function [M, I] = sinter_extreme_by(name, A, B, varargin)
% [M, I] = sinter_extreme_by(name, A, B, ...)
% min or max with a 'ComparisonMethod', which orders by one key and breaks ties by another.
at = find(cellfun(@(word) strcmpi(word, 'ComparisonMethod'), varargin));
if at(1) == numel(varargin)
    error('MATLAB:minmax:NameValuePairs', '''ComparisonMethod'' needs a value.');
end
method = sinter_choice('ComparisonMethod', varargin{at(1) + 1}, {'auto', 'real', 'abs'});
varargin(at(1) + [0, 1]) = [];
if isempty(varargin)
    varargin = {'omitnan'};
end
if strcmp(method, 'auto') && nargout < 2
    M = feval(name, A, B, varargin{:});
elseif strcmp(method, 'auto')
    [M, I] = feval(name, A, B, varargin{:});
elseif isequal(size(B), [0, 0])
    [M, I] = along(str2func(name), method, A, varargin);
else
    model = feval(name, A, B, varargin{:});
    [A, B] = deal(cast(A, class(model)), cast(B, class(model)));
    [A, B] = deal(repmat(A, size(model) ./ size(A, 1:ndims(model))), ...
                  repmat(B, size(model) ./ size(B, 1:ndims(model))));
    M = reshape(along(str2func(name), method, [A(:), B(:)], [{2}, varargin]), size(model));
end
end

function [M, I] = along(extreme, method, A, words)
numbers = double(A);
if strcmp(method, 'abs')
    [major, minor] = deal(abs(numbers), angle(numbers));
else
    [major, minor] = deal(real(numbers), imag(numbers));
end
major(isnan(A)) = NaN;
best = extreme(major, [], words{:});
minor(major ~= best) = NaN;
minor(isnan(major) & isnan(best)) = 0;
[~, I] = extreme(minor, [], words{:}, 'omitnan');
[~, places] = extreme(minor, [], words{:}, 'omitnan', 'linear');
M = reshape(A(places), size(places));
end
