function [sample, picks] = datasample(data, k, varargin)
% [sample, picks] = datasample(data, k, dim, 'Replace', false, 'Weights', w)
% k random members of a vector, or rows of a matrix or table. By default they may repeat.
% Example:
%   sample = datasample([10 20 30], 2, 'Replace', false)
[leading, replaces, weights] = sinter_options('datasample', {'Replace=', 'Weights='}, varargin{:});
dim = 1 + (isrow(data) && ~istable(data));
if ~isempty(leading)
    dim = leading{1};
end
n = size(data, dim);
replaces = isempty(replaces) || replaces;
if isempty(weights)
    picks = randsample(n, k, replaces)';
elseif replaces
    picks = randsample(n, k, true, weights)';
elseif numel(weights) ~= n || ~all(weights >= 0) || nnz(weights) < k
    error('stats:datasample:InvalidWeights', ...
          'Weights must be one nonnegative number for each member, of which %d are not 0.', k);
else
    % The first to arrive, at times that are exponential with the weights as rates.
    [~, picks] = mink(-log(rand(1, n)) ./ reshape(weights, 1, n), k);
end
subscripts = repmat({':'}, 1, max(ndims(data), dim));
subscripts{dim} = picks;
sample = data(subscripts{:});
end
