assert(isequal(cellfun(@numel, {1:3, 'ab'; [], {}}), [3 2; 0 0]));
assert(islogical(cellfun('isempty', {1, []})) && isequal(size(cellfun(@sin, cell(0, 3))), [0 3]));
[top, at] = cellfun(@max, {[1 9], [8 2], 1:5000});
assert(isequal(top, [9 8 5000]) && isequal(at, [2 1 5000]));
assert(isequal(arrayfun(@(a, b) a:b, [1 2], [2 2], 'UniformOutput', false), {[1 2], 2}));
assert(strcmp(arrayfun(@(a, b) char(max(a, b)), 'az', 'mm'), 'mz'));
assert(isequal(arrayfun(@sqrt, [4 -4]), [2 2i]) && isequal(arrayfun(@(k) k, 3, 'Uni', 0), {3}));
records = arrayfun(@(k) struct('k', k), 1:3);
assert(isequal(arrayfun(@(r) r.k, records), 1:3));
assert(isequal(cellfun(@(x) x(2), {1:2, 1}, 'ErrorHandler', @(report, x) -report.index), [2 -2]));
s = struct('a', 1, 'b', 2);
assert(isequal(structfun(@(x) 2 * x, s), [2; 4]));
assert(isequal(structfun(@(x) [x x], s, 'UniformOutput', false), struct('a', [1 1], 'b', [2 2])));
cellfun(@disp, {'one', 'two'});
% expect: one
% expect: two

% The old forms that name no function.
assert(isequal(cellfun('size', {1, [1, 2]}, 2), cellfun('prodofsize', {1, [1, 2]}), [1, 2]));
assert(isequal(cellfun('isclass', {1, 'a'}, 'char'), [false, true]));

assert(isequal(arrayfun(@(n) {1:n}, [1; 2]), {1; 1:2}));
x = cellfun(@(x) x, {1, 1:2}); % expect error: Non-scalar in Uniform output, at index 2
