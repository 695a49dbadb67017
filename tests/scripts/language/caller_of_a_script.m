% A script's caller is the code that runs it, whose workspace it shares.
own = 'outer';
helper_same(runs_script, {1, 'inner'});
assert(~exist('made', 'var'));

function found = runs_script
own = 'inner';
helper_assigns_in_caller
found = {made, seen};
end
