% Every kind of value reaches a worker and comes back.
global level
level = 5;
scale = 3;
shared = Tally(1);
shared.next = shared;
values = {int64(9007199254740993), single([1, NaN]), complex(1, 0), 'text', ["a", missing], true(2, 0, 3), ...
          sparse([1i, 0]), speye(2) > 0, struct('a', {1, {2}}), struct(), containers.Map({'k'}, {{1}}), ...
          dictionary("a", 1), MException('a:b', 'c'), missing, gpuArray(1:3)};
handles = {@(x) scale * x, @local_double, @sin, str2func('@(x) x + 1'), make_adder(4)};
pair = {shared, shared};
parfor i = 1:2
    echoes{i} = values;
    results(i, :) = cellfun(@(f) f(i), handles);
    makers{i} = @(x) local_double(x) + i;
    levels(i) = read_level();
    are_one(i) = pair{1} == pair{2} && pair{1}.next == pair{1};
    made(i) = Tally(i);
end
for k = 1:numel(values)
    assert(isequaln(echoes{2}{k}, values{k}) || ismissing(values{k}), 'value %d', k);
    assert(strcmp(class(echoes{2}{k}), class(values{k})), 'class %d', k);
end
assert(~isreal(echoes{1}{3}) && isKey(echoes{1}{11}, 'k') && echoes{1}{12}("a") == 1);
helper_same(results, [3, 2, sin(1), 2, 5; 6, 4, sin(2), 3, 6]);
assert(makers{2}(10) == 22 && isequal(levels, [5, 5]) && all(are_one) && isequal([made.count], [1, 2]));

% A long chain travels without recursion.
chain = {};
for k = 1:20000, chain = {chain}; end
parfor i = 1:1, back{i} = chain; end
depth = 0;
for link = back, rest = link{1}; end
while ~isempty(rest), rest = rest{1}; depth = depth + 1; end
assert(depth == 20000);

function y = local_double(x)
    y = 2 * x;
end

function value = read_level()
    global level
    value = level;
end

function add = make_adder(amount)
    add = @add_amount;
    function y = add_amount(x)
        y = x + amount;
    end
end
