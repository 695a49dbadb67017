% Rows whose first key seldom ties come in the order that sorting by each key in turn gives.
rng(3);
for distinct = [3, 40, 1000]
    A = [randi(distinct, 120, 1) / 7, randi(2, 120, 7)];
    A(randperm(numel(A), 30)) = NaN;
    A(1:4, :) = [0, ones(1, 7); -0, ones(1, 7); Inf(1, 8); 0, ones(1, 7)];
    for columns = {1:8, [-1, 2, -3, 4, 5, -6], [1, 8, 3]}
        expected = (1:120)';
        for column = fliplr(columns{1})
            directions = {'ascend', 'descend'};
            [~, within] = sort(A(expected, abs(column)), directions{1 + (column < 0)});
            expected = expected(within);
        end
        [~, order] = sortrows(A, columns{1});
        helper_same(order, expected);
    end
end
