function areas = rectint(A, B)
% areas = rectint(A, B)
% The area that each rectangle of A shares with each of B. A row is [x, y, width, height].
% Example:
%   area = rectint([0 0 2 2], [1 1 2 2])
ends = @(R, k) R(:, k) + R(:, k + 2);
overlap = @(k) max(min(ends(A, k), ends(B, k)') - max(A(:, k), B(:, k)'), 0);
areas = overlap(1) .* overlap(2);
end
