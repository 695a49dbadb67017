% A state whose rows or columns are its components runs as one loop, however its slope is built.
% expect stats: kernel_launches <= 16
n = 5000;
by_rows = @(y) [y(2, :); -y(1, :); ones(1, n)];
rows = [1:n; zeros(2, n)];
columns = rows';
for k = 1:200
    rows = by_rows(rows) - rows .* [0; 0; -1];
end
for k = 1:200
    columns = by_columns(columns) - columns .* [0, 0, -1];
end
% Four quarter turns come full circle, and the third component counts.
assert(isequal(rows, columns', [1:n; zeros(1, n); 200 * ones(1, n)]));

function slope = by_columns(y)
slope = zeros(size(y));
slope(:, 3) = 1;
slope(:, 1) = y(:, 2);
slope(:, 2) = -y(:, 1);
end
