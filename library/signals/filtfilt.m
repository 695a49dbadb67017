function y = filtfilt(b, a, x)
% y = filtfilt(b, a, x)
% Filters each column forwards and then backwards, which shifts no phase. The ends are continued by
% reflection, and the filter starts in its steady state.
% Example:
%   y = filtfilt([1 1] / 2, 1, [0 0 1 1 0 0])
if ~isvector(b) || ~isvector(a)
    error('Sinter:unsupported', '''filtfilt'' takes vectors of coefficients, and no sections.');
end
count = max([numel(b), numel(a), 2]);
margin = max(3 * (max(numel(b), numel(a)) - 1), 1);
[b, a] = deal([b(:); zeros(count - numel(b), 1)] / a(1), [a(:); zeros(count - numel(a), 1)] / a(1));
[y, restore] = sinter_columns(x, 1 + isrow(x));
if size(y, 1) <= margin
    error('signal:filtfilt:InvalidDimensionsDataShortForFiltOrder', ...
          'For this filter the data must have more than %d samples.', margin);
end
steady = flip(cumsum(flip(b(2:end) - a(2:end) * (sum(b) / sum(a)))));
y = [2 * y(1, :) - y(margin + 1:-1:2, :); y; 2 * y(end, :) - y(end - 1:-1:end - margin, :)];
for pass = 1:2
    y = flip(filter(b, a, y, steady * y(1, :), 1), 1);
end
y = restore(y(margin + 1:end - margin, :));
end
