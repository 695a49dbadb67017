function [D, nearest] = pdist2(X, Y, varargin)
% D = pdist2(X, Y, metric, p)
% [D, I] = pdist2(X, Y, metric, 'Smallest', k)
% The distance from each row of X to each of Y, or the k smallest or 'Largest' for each of Y. The
% metric is 'euclidean', 'squaredeuclidean', 'cityblock', 'chebychev', 'minkowski' with its power,
% 'hamming', 'cosine', 'correlation', or a function of one row and a matrix.
% Example:
%   D = pdist2([0 0; 1 1], [3 4])
count = [];
if numel(varargin) > 1 && any(strcmpi(varargin{end - 1}, {'Smallest', 'Largest'}))
    [smallest, count] = deal(strcmpi(varargin{end - 1}, 'Smallest'), varargin{end});
    varargin(end - 1:end) = [];
end
if size(X, 2) ~= size(Y, 2)
    error('stats:pdist2:SizeMismatch', 'X and Y must have the same number of columns.');
end
D = distances(X, Y, varargin{:});
if ~isempty(count) && smallest
    [D, nearest] = mink(D, count, 1);
elseif ~isempty(count)
    [D, nearest] = maxk(D, count, 1);
end
end

function D = distances(X, Y, metric, power)
if nargin < 3
    metric = '';
elseif isa(metric, 'function_handle')
    D = cell2mat(cellfun(@(row) metric(row, Y)', num2cell(X, 2), 'UniformOutput', false));
    return
end
if nargin < 4
    power = 2;
end
gaps = abs(permute(X, [1, 3, 2]) - permute(Y, [3, 1, 2]));
switch sinter_choice('pdist2', metric, {'euclidean', 'squaredeuclidean', 'cityblock', ...
                     'chebychev', 'minkowski', 'hamming', 'cosine', 'correlation'})
    case 'euclidean'
        D = sqrt(sum(gaps .^ 2, 3));
    case 'squaredeuclidean'
        D = sum(gaps .^ 2, 3);
    case 'cityblock'
        D = sum(gaps, 3);
    case 'chebychev'
        D = max(gaps, [], 3);
    case 'minkowski'
        D = vecnorm(gaps, power, 3);
    case 'hamming'
        D = mean(gaps ~= 0, 3);
    case 'cosine'
        D = 1 - (X ./ vecnorm(X, 2, 2)) * (Y ./ vecnorm(Y, 2, 2))';
        D(D < 0) = 0;
    case 'correlation'
        D = distances(X - mean(X, 2), Y - mean(Y, 2), 'cosine');
end
end
