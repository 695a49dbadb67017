function [M, I] = sinter_extreme_entries(name, S, varargin)
% [M, I] = sinter_extreme_entries(name, S, [], dim)
% min or max along a sparse matrix.
if any(strcmpi(varargin, 'ComparisonMethod')) && nargout < 2
    M = sinter_extreme_by(name, S, varargin{:});
    return
elseif any(strcmpi(varargin, 'ComparisonMethod'))
    [M, I] = sinter_extreme_by(name, S, varargin{:});
    return
elseif nargin > 2 && (nargin == 3 || ~isempty(varargin{1}))
    M = of_pairs(name, S, varargin{1}, varargin(2:end), nargout);
    return
end
if isempty(S)
    [M, I] = feval(name, full(S), varargin{:});
    M = sparse(M);
    return
end
[C, restore, words] = sinter_in_columns(S, varargin{2:end});
[linear, includes] = read_words(name, words);
[M, I] = sinter_column_extremes(C, strcmp(name, 'max'));
if includes
    [spoilt, first] = sinter_column_extremes(isnan(C), true);
    M(spoilt) = NaN;
    I(spoilt) = first(spoilt);
end
M = restore(M);
I = reshape(I, size(M));
if linear && ~isscalar(M)
    % The position where each line starts, moved along it by I.
    step = size(S, 1) ^ (size(M, 2) < size(S, 2));
    I = (1:size(M, 1))' + (0:size(M, 2) - 1) * size(S, 1) + (I - 1) * step;
end
end

function [linear, includes] = read_words(name, words)
[~, linear, includes, also] = sinter_options(name, ...
    {'linear', 'includenan', 'includemissing', 'omitnan', 'omitmissing'}, words{:});
includes = (includes || also) && ~any(strncmpi(words(max(end, 1):end), 'omit', 4));
end

function M = of_pairs(name, A, B, words, wanted)
[linear, includes] = read_words(name, words);
if wanted > 1 || linear || any(cellfun(@isnumeric, words))
    error('MATLAB:max:twoInTwoOutCaseNotSupported', ...
          '''%s'' of two arrays takes no dimension, and has only one output.', name);
end
M = feval(name, A, B);
if includes
    M(isnan(A) | isnan(B)) = NaN;
end
end
