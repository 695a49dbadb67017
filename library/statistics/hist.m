function varargout = hist(varargin)
% [counts, centres] = hist(X, n)
% counts = hist(X, centres)
% Counts by the nearest centre, for a vector or for each column. By default there are 10 bins.
% Without outputs it draws them.
% Example:
%   [counts, centres] = hist([1 2 2 3 5], 3)
if nargout > 0
    [varargout{1:nargout}] = count(varargin{:});
    return
end
[ax, args] = sinter_target(varargin);
[counts, centres] = count(args{:});
bar(ax, centres, counts, 'hist');
end

function [counts, centres] = count(X, centres)
if nargin < 2
    centres = 10;
end
X = double(X);
if isscalar(centres)
    n = centres;
    [low, high] = bounds(X(isfinite(X)), 'all');
    if low == high
        [low, high] = deal(low - floor(n / 2) - 0.5, high + ceil(n / 2) - 0.5);
    end
    centres = low + (high - low) / n * ((1:n) - 0.5);
end
centres = centres(:);
% A value on a border belongs to the lower bin, so count from the top down.
borders = [Inf; flipud(centres(1:end-1) + diff(centres, 1, 1) / 2); -Inf];
if isvector(X)
    counts = fliplr(histcounts(-X, -borders));
    centres = centres';
else
    counts = histc(-max(X, -realmax, 'includenan'), -borders, 1);
    counts = flipud(counts(1:end-1, :));
end
end
