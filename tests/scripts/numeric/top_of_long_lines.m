% mink and maxk agree with a whole sort where they sort only a few candidates.
rng(2);
samples = {rand(20011, 1), round(20 * rand(1, 20000)), int8(randi(100, 700, 30)), ...
           single(randn(9, 600, 4)), zeros(20000, 1), [-Inf(300, 60); rand(300, 60)]};
for sample = samples
    A = sample{1};
    [~, dim] = max(size(A));
    for k = [1, 7]
        first = {':', ':', ':'};
        first{dim} = 1:k;
        [sorted, order] = sort(A, dim);
        [least, places] = mink(A, k, dim);
        helper_same(least, sorted(first{:}));
        helper_same(places, order(first{:}));
        [sorted, order] = sort(A, dim, 'descend');
        [greatest, places] = maxk(A, k, dim);
        helper_same(greatest, sorted(first{:}));
        helper_same(places, order(first{:}));
    end
end
