function [heads, tails] = sinter_window_halves(scan, neutral, columns, k, positions)
% [heads, tails] = sinter_window_halves(scan, neutral, columns, k, positions)
% In blocks as long as the window, each window is the end of one block and the start of the next.
% Gives what a running function, such as cumsum, makes of those two parts of each window.
[n, count] = size(columns);
span = k(1) + k(2) + 1;
height = span * (ceil(n / span) + 2);
gap = @(rows, width) repmat(neutral, rows, width);
blocks = reshape([gap(k(1), count); columns; gap(height - n - k(1), count)], span, []);
ends = reshape(scan(blocks, 1, 'reverse'), height, count);
starts = reshape([gap(1, size(blocks, 2)); scan(blocks(1:end - 1, :), 1)], height, count);
[heads, tails] = deal(ends(positions, :), starts(positions + span, :));
end
