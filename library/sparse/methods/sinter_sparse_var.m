function [v, average] = sinter_sparse_var(S, weight, varargin)
% [v, average] = sinter_sparse_var(S, weight, dim, nanflag)
% var for a sparse matrix.
if nargin > 1 && (ischar(weight) || isstring(weight))
    [weight, varargin] = deal(0, [{weight}, varargin]);
elseif nargin < 2 || isempty(weight)
    weight = 0;
end
[C, restore, words] = sinter_in_columns(S, varargin{:});
if ~isempty(words) || ~(isequal(weight, 0) || isequal(weight, 1))
    both = sinter_by_column_blocks(@(block) moments(block, full(weight), words), C);
    [v, average] = deal(restore(both(1, :)), restore(both(2, :)));
    return
end
m = size(C, 1);
average = sinter_line_sums(C, 1) / m;
squares = sinter_line_sums(abs(C - spones(C) .* average) .^ 2, 1) + ...
          (m - sinter_line_sums(C, 1, 'ones')) .* abs(average) .^ 2;
v = restore(squares / (m - (weight == 0 && m > 1)));
average = restore(average);
end

function both = moments(block, weight, words)
[v, average] = var(block, weight, 1, words{:});
both = [v; average];
end
