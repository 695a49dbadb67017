% Arithmetic on a transpose is done as the matrix lies, and the product transposes it.
A = mod(reshape(1:60000, 1500, 40), 7) - 3;
B = mod(reshape(1:45000, 1500, 30), 5);
weights = mod(1:1500, 3);
plain = A' * B;
assert(isequal(0.5 * A' * B, plain / 2));
assert(isequal(-A' * single(B), single(-plain)));
assert(isequal(B' * (A' * 2)', 2 * plain'));
assert(isequal(A' .* weights * B, A' * (weights' .* B)));
assert(isequal((A' > 0) * B, double(A > 0)' * B));
assert(isequal((A' + (1:40)') * B, plain + (1:40)' * sum(B)));
assert(isequal(A * (2 * B(1:50, 1:20)' * [1:40; ones(49, 40)])', ...
               2 * A * [1:40; ones(49, 40)]' * B(1:50, 1:20)));
assert(isequal(sqrt(-(A' .^ 2)) * B, 1i * abs(A)' * B));

doubled = 2 * A';
for k = 1:3
    assert(isequal(doubled * (k * B), 2 * k * plain));
end
