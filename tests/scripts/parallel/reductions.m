% Reductions give what a for loop gives, on workers and without.
for workers = [0, 3]
    total = 10; count = 0; budget = uint16(1000); product = 1; highest = -Inf; all_small = true;
    row = 0; rows = zeros(0, 2); backwards = ''; names = {}; sentence = "start"; seen = [];
    chain = eye(2); state = 1; links = sparse(3, 3); untouched = single(4);
    step = @(state, input) mod(7 * state + input, 101);
    parfor (i = 1:20, workers)
        total = total + i - 1 + 0.5;
        count = (i > 5) + count;
        budget = budget - uint16(i);
        product = product .* (1 + (i < 4));
        highest = max(highest, mod(3 * i, 7));
        all_small = all_small & i < 20;
        row = [row, i, -i];
        rows = [rows; i, 2 * i];
        backwards = [char('a' + i - 1), backwards];
        names = [names, sprintf('n%d', i)];
        sentence = sentence + i;
        seen = union(seen, mod(i, 3));
        chain = chain * [1, i; mod(i, 2), 1];
        state = step(state, i); % not associative
        links = links + sparse(1, 2, i, 3, 3);
        if i > 99
            untouched = min(untouched, i);
        end
    end
    expected_chain = eye(2);
    expected_state = 1;
    for i = 1:20
        expected_chain = expected_chain * [1, i; mod(i, 2), 1];
        expected_state = step(expected_state, i);
    end
    helper_same([total, count, product, highest, state], [210, 15, 8, 6, expected_state]);
    helper_same(budget, uint16(790));
    helper_same(all_small, false);
    helper_same(row, [0, reshape([1; -1] * (1:20), 1, [])]);
    helper_same(rows, (1:20)' * [1, 2]);
    helper_same(backwards, 't':-1:'a');
    assert(isequal(size(names), [1, 20]) && strcmp(names{12}, 'n12'));
    helper_same(sentence, "start" + sprintf('%d', 1:20));
    assert(isequal(seen(:)', 0:2));
    helper_same(chain, expected_chain, 1e-14);
    assert(issparse(links) && links(1, 2) == 210);
    helper_same(untouched, single(4));
end
