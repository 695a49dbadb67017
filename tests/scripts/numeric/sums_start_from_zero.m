% A sum or a matrix product of negative zeros is +0 at every size, and so prints without a sign.
is_plus_zero = @(x) all(1 ./ real(x(:)) == Inf);
for rows = [2, 5, 9, 40, 3000, 140000]
    x = -ones(rows, 3);
    none = false(rows, 3);
    assert(is_plus_zero(sum(x .* none)) && is_plus_zero(sum(x .* none, 2)));
    assert(is_plus_zero(mean(single(x) .* none, 'all')));
    assert(is_plus_zero(sum([x(:, 1) * 0, x(:, 2) * 0], 2)));
    assert(is_plus_zero(x(:, 1) * [0, 0]) && is_plus_zero(x * zeros(3, 2)));
    assert(is_plus_zero(x(:, 1)' * zeros(rows, 1)) && is_plus_zero(dot(x, 0 * none)));
end
for k = 1:3
    fprintf('%g %g\n', sum([-k, -2] * 0), dot([-k, -2], [0, 0]));
end
% expect: 0 0
% expect: 0 0
% expect: 0 0
