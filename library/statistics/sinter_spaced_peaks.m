function kept = sinter_spaced_peaks(first, last, strengths, separation)
% Which peaks stay if each, from the strongest down, removes those within `separation` of it. They
% span `first` to `last`, in rising order.
kept = true(numel(first), 1);
[~, order] = sort(strengths, 'descend');
for peak = reshape(order, 1, [])
    if ~kept(peak)
        continue
    end
    other = peak - 1;
    while other >= 1 && first(peak) - last(other) <= separation
        kept(other) = false;
        other = other - 1;
    end
    other = peak + 1;
    while other <= numel(first) && first(other) - last(peak) <= separation
        kept(other) = false;
        other = other + 1;
    end
end
end
