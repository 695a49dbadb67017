% The loop seems endless, so that its statements are soon compiled.
% expect stats: kernel_launches >= 500
n = 40;
inner = 2:n-1;
grid.u = zeros(n, 3);
history = zeros(n, 1000);
try
    for k = 1:1e9
        x = (1:n)' .^ 2 + k;
        bend = x(inner + 1) - 2 * x(inner) + x(inner - 1);

        % The right side is read whole before any of it is overwritten.
        shifted = x;
        shifted(2:end) = shifted(1:end-1) + 1;

        before = grid;
        grid.u(:, :) = grid.u(:, :) + (1:3);
        history(:, k) = 2 * x - 1;

        root = sqrt(500 - k - 0 * x) + 1;
        if k == 600
            inner = inner + 1;
        end
    end
catch problem
    disp(problem.identifier) % expect: MATLAB:badsubscript
end
assert(k == 601);
assert(isequal(bend, 2 * ones(n - 2, 1)));
assert(isequal(shifted, [601; (1:n-1)' .^ 2 + 601]));
assert(isequal(before.u, repmat(599 * (1:3), n, 1)));
assert(isequal(grid.u, repmat(600 * (1:3), n, 1)));
assert(isequal(history(:, 1:600), 2 * ((1:n)' .^ 2 + (1:600)) - 1));
assert(isequal(root, repmat(1 + 10i, n, 1)));
