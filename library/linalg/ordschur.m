function [U, T] = ordschur(U, T, selection)
% [U, T] = ordschur(U, T, selection)
% Reorders a Schur form so that chosen eigenvalues come first: 'lhp', 'rhp', 'udi' (in the unit
% disc), 'udo', those marked true, or numbered clusters from the highest down.
% Example:
%   [U, T] = schur([1 2; 0 -3]);
%   [U, T] = ordschur(U, T, 'lhp')
if ischar(selection) || isstring(selection)
    values = ordeig(T);
    regions = struct('lhp', real(values) < 0, 'rhp', real(values) > 0, ...
                     'udi', abs(values) < 1, 'udo', abs(values) > 1);
    selection = regions.(sinter_choice('ordschur', selection, fieldnames(regions)'));
end
starts = find([true, T(2:size(T, 1) + 1:end) == 0]);
widths = diff([starts, size(T, 1) + 1]);
ranks = max(selection(starts), selection(starts + widths - 1));
for block = 2:numel(widths)
    for k = block:-1:2
        if ranks(k) <= ranks(k - 1)
            break
        end
        span = sum(widths(1:k - 2)) + (1:widths(k - 1) + widths(k));
        G = exchange(T(span, span), widths(k - 1));
        T(span, :) = G' * T(span, :);
        [T(:, span), U(:, span)] = deal(T(:, span) * G, U(:, span) * G);
        T(span(widths(k) + 1:end), span(1:widths(k))) = 0;
        [ranks([k - 1, k]), widths([k - 1, k])] = deal(ranks([k, k - 1]), widths([k, k - 1]));
    end
end
end

function G = exchange(T, width)
% Its first columns span the invariant subspace of the second block.
[upper, lower] = deal(1:width, width + 1:size(T, 1));
X = sylvester(T(upper, upper), -T(lower, lower), -T(upper, lower));
[G, ~] = qr([X; eye(numel(lower))]);
end
