% Stored slices and concatenations of stored arrays, which block copies make.
n = 3000;
corners = uint32(reshape(1:3 * n, n, 3));
cube = reshape(1:n * 6, n, 2, 3);
tic
edges = [corners(:, [2, 3]); corners(:, [3, 1]); corners(:, [1, 2])];
padded = [zeros(1, 3, 'uint32'); corners(end:-1:1, :); ones(n, 3, 'uint32')];
rows = [cube(:, 1, 1)'; cube(:, 2, 3)'];
pages = cat(3, cube(:, :, 3), cube(:, :, 1));
seconds = toc;
k = (1:n)';
helper_same(edges, uint32([k + n, k + 2 * n; k + 2 * n, k; k, k + n]));
helper_same(padded(:, 2), uint32([0; 2 * n + 1 - k; k ./ k]));
helper_same(rows, [0; 5 * n] + k');
helper_same(pages, k + n * reshape([4, 5, 0, 1], 1, 2, 2));

% A list that doubles its room, and is then written in small parts.
list = sqrt(k);
first = list(1);
list = [list; zeros(n, 1)];
list(n + (1:4)) = 1:4;
list(n + 5) = first;
helper_same(list, [sqrt(k); (1:4)'; 1; zeros(n - 5, 1)]);

% Transposes go in tiles, of which the last overlap.
for extents = [8, 8; 9, 70; 256, 13; 300, 301]'
    [down, across] = deal((1:extents(1))', 1:extents(2));
    tic
    grid = down + 1000 * across;
    seconds = toc;
    tic
    turned = grid';
    part = grid(end:-1:1, 2:end)';
    beside = [grid', grid'];
    seconds = toc;
    helper_same(turned, down' + 1000 * across');
    helper_same(part, flip(down)' + 1000 * across(2:end)');
    helper_same(beside, [down', down'] + 1000 * across');
end
