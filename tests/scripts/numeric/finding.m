% Finding elements, in stored and in pending masks.
helper_same(find([0 3 0 NaN]), [2 4]);
helper_same(find([0 1; 1 1], 2, 'last'), [3; 4]);
helper_same({find(0), find([]), find([0 0]), find(zeros(2)), find([0 0], 1)}, {[], [], zeros(1, 0), zeros(0, 1), zeros(1, 0)});
[row, column, value] = find(int8([0 5; 7 0]));
helper_same({row, column, value}, {[2; 1], [1; 2], int8([7; 5])});
helper_same(nonzeros([0 5; 7 0]), [7; 5]);
x = (1:200003)';
helper_same(find(mod(x, 7) == 0), (7:7:200003)');
helper_same([find(x > 150000, 1), find(x < 9, 1, 'last'), nnz(x > 3)], [150001 8 200000]);
helper_same(find(x < 0, 1), zeros(0, 1));
helper_fails(@() find(x, 0), 'positive');

% Long runs of a mask are packed several elements at a time.
for n = [7 8 9 17 1000]
    for share = [0.1 0.5 1]
        x = rand(n, 1);
        [~, order] = sort(x >= share);
        places = order(1:nnz(x < share), 1);
        helper_same({find(x < share), x(x < share)}, {places, x(places)});
    end
end
