% Pages that are replaced one by one, and then summed, need no copy of the whole for each page.
n = 64;
shifts = -4:4;
f = reshape(mod(1:n * n * 9, 17), n, n, 9);
expected = num2cell(f, [1 2]);
for step = 1:10
    f = f + mod(sum(f, 3), 3);
    for k = 1:9
        f(:, :, k) = circshift(f(:, :, k), shifts(k));
    end
end
for step = 1:10
    total = 0;
    for k = 1:9
        total = total + expected{k};
    end
    for k = 1:9
        expected{k} = circshift(expected{k} + mod(total, 3), shifts(k));
    end
end
assert(isequal(f, cat(3, expected{:})));
% expect stats: kernel_launches <= 60
