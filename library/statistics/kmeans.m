function [groups, centres, sums, D] = kmeans(X, k, varargin)
% [groups, centres, sums, D] = kmeans(X, k, 'Replicates', 5, 'MaxIter', 100, 'Start', centres)
% Clusters the rows of X by Lloyd's method. `sums` adds the distances within each cluster, and D has
% each row's distance to each centre. 'Distance' is 'sqeuclidean' or 'cityblock', and 'Start' may
% also be 'plus' or 'sample'. An empty cluster takes the furthest row. A row with NaN gets NaN.
% Example:
%   groups = kmeans([1; 2; 10; 11], 2, 'Start', [0; 9])
[~, distance, start, replicates, most, empty_action, shown] = sinter_options('kmeans', ...
    {'Distance=', 'Start=', 'Replicates=', 'MaxIter=', 'EmptyAction=', 'Display='}, varargin{:});
sinter_choice('EmptyAction', empty_action, {'singleton'});
sinter_choice('Display', shown, {'off'});
sinter_refuse_integers('kmeans', X);
method = struct('metric', 'squaredeuclidean', 'centre', @mean, 'most', [most, 100 * ones(isempty(most))]);
if strcmp(sinter_choice('Distance', distance, {'sqeuclidean', 'cityblock'}), 'cityblock')
    [method.metric, method.centre] = deal('cityblock', @median);
end
is_whole = ~any(isnan(X), 2);
points = X(is_whole, :);
if isnumeric(start) && ~isempty(start)
    k = [k, size(start, 1) * ones(isempty(k))];
    if size(start, 1) ~= k || size(start, 2) ~= size(X, 2)
        error('stats:kmeans:MisshapedStart', 'The start must have k rows, and the columns of X.');
    end
    replicates = size(start, 3);
end
if ~isscalar(k) || k < 1 || k ~= fix(k) || k > size(points, 1)
    error('stats:kmeans:InvalidK', 'k must be a whole number from 1 to the number of rows of X.');
end
for replicate = 1:max([replicates, 1])
    fit = improve(points, first_centres(points, k, start, replicate, method), method);
    if replicate == 1 || sum(fit.sums) < sum(best.sums)
        best = fit;
    end
end
[centres, sums] = deal(best.centres, best.sums);
groups = NaN(size(X, 1), 1);
groups(is_whole) = best.groups;
if nargout > 3
    D = pdist2(X, centres, method.metric);
end
end

function centres = first_centres(X, k, start, replicate, method)
if isnumeric(start) && ~isempty(start)
    centres = start(:, :, replicate);
    return
end
centres = X(randperm(size(X, 1), k), :);
if strcmp(sinter_choice('Start', start, {'plus', 'sample'}), 'sample')
    return
end
gaps = Inf;
for j = 2:k
    gaps = min(gaps, pdist2(X, centres(j - 1, :), method.metric));
    if any(gaps)
        centres(j, :) = X(randsample(size(X, 1), 1, true, gaps), :);
    end
end
end

function fit = improve(X, centres, method)
k = size(centres, 1);
groups = [];
for iteration = 0:method.most
    D = pdist2(X, centres, method.metric);
    nearest = assign(D, groups);
    if isequal(nearest, groups)
        break
    elseif iteration == method.most && iteration > 0
        warning('stats:kmeans:FailedToConverge', 'Failed to converge in %d iterations.', iteration);
        break
    end
    groups = nearest;
    for j = 1:k
        centres(j, :) = method.centre(X(groups == j, :), 1);
    end
end
sums = accumarray(groups, own_distances(D, groups), [k, 1]);
fit = struct('groups', groups, 'centres', centres, 'sums', sums);
end

function groups = assign(D, earlier)
[gaps, groups] = min(D, [], 2);
if ~isempty(earlier)
    stays = own_distances(D, earlier) <= gaps;
    groups(stays) = earlier(stays);
end
counts = accumarray(groups, 1, [size(D, 2), 1]);
for j = find(counts == 0)'
    gaps(counts(groups) < 2) = -1;
    [~, furthest] = max(gaps);
    counts(groups(furthest)) = counts(groups(furthest)) - 1;
    [groups(furthest), counts(j)] = deal(j, 1);
end
end

function gaps = own_distances(D, groups)
gaps = D((1:numel(groups))' + numel(groups) * (groups - 1));
end
