% The first trip to fail gives the error, with its own line. The loop then changes nothing.
x = zeros(1, 40);
try
    parfor i = 1:40
        x(i) = checked(i);
    end
catch problem
end
assert(strcmp(problem.identifier, 'demo:large') && strcmp(problem.message, 'trip 7'));
assert(isequal([problem.stack.line], [21, 5, 4]) && strcmp(problem.stack(1).name, 'checked'));
assert(~any(x));

short = 1:3;
parfor i = 1:5
    x(i) = short(i); % expect error: Index must not exceed 3
end

function y = checked(i)
    y = i;
    if i >= 7
        error('demo:large', 'trip %d', i);
    end
end
