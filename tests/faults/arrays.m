% Fused kernels, a loop, a guard that holds, masks, indexing and growth.
x = (1:3000)' / 3000;
y = x;
for k = 1:20
    y = y .* (1 - x) + 0.5;
end
roots = sqrt(x - 0.5);
late = x > 0.5;
y(late) = sqrt(y(late) - x(late)) .* flip(x(late)) + sum(x(late));
y(late, :) = abs(y(late, :)) * 2;
y(x > 0.9) = [];
y(end + 2) = 1;
both = [y(1:2500), x(2:2501)];
[~, order] = sort(both(:, 1));
fprintf('%.6f %.6f %d\n', sum(both(order(1:5), :), 'all'), max(imag(roots)), numel(cumsum(y)));
