function [first, last, prominence] = sinter_peaks(x)
% The runs of equal elements of a column that are higher than both neighbours, and how far each rises
% above the higher of the lowest points that part it from higher ground or from an end.
starts = find([true(~isempty(x), 1); x(2:end, 1) ~= x(1:end - 1, 1)]);
levels = x(starts);
inner = (2:numel(levels) - 1)';
tops = reshape(inner(levels(inner) > levels(inner - 1) & levels(inner) > levels(inner + 1)), [], 1);
[first, last] = deal(starts(tops), starts(tops + 1) - 1);
bases = max(left_bases(levels), flip(left_bases(flip(levels))));
prominence = levels(tops) - bases(tops);
end

function bases = left_bases(levels)
% The lowest level since the last higher one. The stack has the places that nothing has yet passed.
bases = levels;
stack = zeros(size(levels));
depth = 0;
for k = 1:numel(levels)
    while depth > 0 && levels(stack(depth)) <= levels(k)
        bases(k) = min(bases(k), bases(stack(depth)));
        depth = depth - 1;
    end
    depth = depth + 1;
    stack(depth) = k;
end
end
