% Sliced variables end as a for loop would leave them, on workers and without.
for workers = [0, 3]
    clear grown columns pages cells records labels flags shifted sparsely narrow
    n = 37;
    source = magic(n);
    kept = -ones(n, 4);
    offset = 2;
    parfor (i = 1:n, workers)
        grown(i) = i ^ 2;
        columns(:, i) = source(i, 1:3)';
        pages(:, :, i) = i * eye(2);
        cells{i, 2} = repmat('a', 1, i);
        labels(i) = "trip " + i;
        flags(i) = mod(i, 2) == 0;
        shifted(i + offset) = source(i + n);
        narrow(i) = int8(10 * i);
        records(i).number = i;
        if i == 30
            records(i).rare = true;
            sparsely(i) = 1i;
            kept(i, 6) = 5;
        end
        for j = 1:2
            kept(i, j) = kept(i, j) + i * j;
        end
    end
    helper_same(grown, (1:n) .^ 2);
    helper_same(columns, source(:, 1:3)');
    helper_same(pages, eye(2) .* reshape(1:n, 1, 1, n));
    assert(isequal(size(cells), [n, 2]) && isempty(cells{5, 1}) && strcmp(cells{5, 2}, 'aaaaa'));
    helper_same(labels, "trip " + (1:n));
    helper_same(flags, mod(1:n, 2) == 0);
    helper_same(shifted, [0, 0, source(:, 2)']);
    helper_same(narrow, int8(10 * (1:n)));
    helper_same([records.number], 1:n);
    assert(records(30).rare && isempty(records(2).rare) && isempty(records(n).rare));
    helper_same(sparsely, [zeros(1, 29), 1i]);
    helper_same(kept, [(1:n)' * [1, 2] - 1, -ones(n, 2), zeros(n, 1), 5 * ((1:n)' == 30)]);

    % Other ranges, and more trips than blocks.
    clear down small listed
    many = zeros(10001, 1);
    matrix = sparse(3, 9);
    parfor (i = 9:-2:1, workers), down(i) = i; matrix(2, i) = i; end
    parfor (i = int8(1):int8(3), workers), small(i) = i; end
    values = 2:4;
    parfor (i = values, workers), listed(i) = i; end
    parfor (i = 1:10001, workers), many(i) = many(i) + i; end
    parfor (i = 1:0, workers), many(i) = 0; end
    helper_same(down, [1 0 3 0 5 0 7 0 9]);
    assert(issparse(matrix) && isequal(full(matrix(2, :)), down));
    helper_same(small, int8(1:3));
    helper_same(listed, [0, 2, 3, 4]);
    helper_same(many, (1:10001)');

    % What looks like a slice may be a call or a key.
    twice = @(x) 2 * x;
    lookup = containers.Map(1:3, [7, 8, 9]);
    parfor (i = 1:3, workers), listed(i) = twice(i) + lookup(i); end
    helper_same(listed, [9, 12, 15, 4]);
end
