% Temporaries and the loop's variable belong to a trip. What trips print comes in their order.
t = 'before';
i = 'mine';
parfor i = 1:4
    t = i;
    t(2) = 2 * i;
    for j = 1:3
        last = j;
        if j == 2, break, end
    end
    if i == 2, continue, end
    inner = 0;
    parfor j = 1:i
        inner = inner + j;
    end
    fprintf('%d %d %d\n', sum(t), last, inner);
end
% expect: 3 2 1
% expect: 9 2 6
% expect: 12 2 10
assert(strcmp(t, 'before') && strcmp(i, 'mine') && ~exist('last', 'var'));
assert(strcmp(evalc('parfor k = 1:3, fprintf(''%d'', k); end'), '123'));
