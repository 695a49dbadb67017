function [N, edges, bins] = histcounts(X, varargin)
% [N, edges, bins] = histcounts(X, edges)
% [N, edges, bins] = histcounts(X, count, 'BinLimits', [low high], 'Normalization', 'pdf')
% Counts with edges(k) <= x < edges(k + 1); the last bin has both its edges. It also takes
% 'BinEdges', 'NumBins' and 'BinWidth'. Edges that it chooses itself are round numbers, by the
% 'BinMethod' 'auto', 'scott', 'fd', 'integers', 'sturges' or 'sqrt'.
% Example:
%   counts = histcounts([1 2 2 3 5], 0:2:6)
[given, edges, count, width, limits, normalization, method] = sinter_options('histcounts', ...
    {'BinEdges=', 'NumBins=', 'BinWidth=', 'BinLimits=', 'Normalization=', 'BinMethod='}, ...
    varargin{:});
if ~isempty(given) && isscalar(given{1})
    count = given{1};
elseif ~isempty(given)
    edges = given{1};
end
if ~isempty(method) && ~isempty([edges(:); count(:); width(:)])
    error('MATLAB:histcounts:InvalidMixedBinInputs', ...
          'BinMethod does not go with edges, a number of bins or their width.');
elseif isempty(edges)
    edges = choose_edges(double(X(isfinite(X))), count, width, double(limits), method);
end
edges = reshape(edges, 1, []);
bins = min(sinter_bins(X, edges), numel(edges) - 1);
N = sinter_accumulate(bins(:) + 1, 1, numel(edges))';
N = sinter_normalise_counts(N(2:end), normalization, numel(X), diff(double(edges)));
end

function edges = choose_edges(X, count, width, limits, method)
if ~isempty(count)
    sinter_check_whole('histcounts', count, 1);
end
if isempty(limits)
    [low, high] = bounds([X(:); zeros(isempty(X), 1)]);
else
    [low, high] = deal(limits(1), limits(2));
    X = X(X >= low & X <= high);
end
if ~isempty(width) && ~isempty(limits)
    edges = unique([low:width:high, high]);
elseif ~isempty(width)
    edges = multiples(low, high, width);
elseif ~isempty(count) && ~isempty(limits)
    edges = linspace(low, high, count + 1);
elseif ~isempty(count)
    edges = fixed_count(low, high, count);
else
    edges = by_method(X(:), low, high, ~isempty(limits), method);
end
end

function edges = by_method(X, low, high, has_limits, method)
method = sinter_choice('BinMethod', method, {'auto', 'scott', 'fd', 'integers', 'sturges', 'sqrt'});
if strcmp(method, 'integers') || (strcmp(method, 'auto') && high - low <= 50 && all(X == round(X)))
    edges = around_integers(low, high, has_limits);
    return
end
n = numel(X);
switch method
    case 'fd'
        width = 2 * max(diff(prctile(X, [25, 75])), (max(X) - min(X)) / 10) / n^(1 / 3);
    case 'sturges'
        width = (high - low) / ceil(log2(n) + 1);
    case 'sqrt'
        width = (high - low) / ceil(sqrt(n));
    otherwise
        width = 3.5 * std(X) / n^(1 / 3);
end
if has_limits
    count = ceil((high - low) ./ width * (1 - eps));
    edges = linspace(low, high, max([1, count(isfinite(count))]) + 1);
elseif low == high
    edges = fixed_count(low, high, 1);
else
    edges = multiples(low, high, round_width(width));
end
end

function edges = around_integers(low, high, has_limits)
% Bins widen by powers of 10, so that there are at most 2^16.
width = 10^max(ceil(log10((high - low) / 2^16)), 0);
edges = width * (round(low / width) - 0.5:round(high / width) + 0.5);
if has_limits
    edges = [low, edges(edges > low & edges < high), high];
end
end

function edges = multiples(low, high, width)
first = floor(low / width);
edges = width * (first:max(ceil(high / width), first + 1));
edges([1, end]) = [min(edges(1), low), max(edges(end), high)];
end

function width = round_width(rough)
decade = 10^floor(log10(rough));
nice = [1, 2, 3, 5, 10];
width = decade * nice(1 + sum(rough / decade >= [1.5, 2.5, 4, 7.5]));
end

function edges = fixed_count(low, high, count)
if low == high
    edges = floor(2 * (low - count / 4)) / 2 + (0:count) * (ceil(count / 2 + 0.5) / count);
    return
end
rough = (high - low) / count;
decade = 10^floor(log10(rough));
width = decade * floor(rough / decade);
left = min(width * floor(low / width), low);
width = (high - left) / count;
if count > 1
    % As coarse a width as leaves the greatest value in the last bin.
    decade = 10^floor(log10((high - left) / (count - 1) - width));
end
edges = left + (0:count) * (decade * ceil(width / decade));
edges(end) = max(edges(end), high);
end
