function varargout = pie(varargin)
% h = pie(ax, shares, explode, labels)
% Draws a pie chart, with the slices that `explode` marks pulled out. It gives a patch and a text
% for each slice.
% Example:
%   pie([1 2 3], {'a', 'b', 'c'}); clf
[ax, args] = sinter_target(varargin);
shares = double(args{1}(:)');
if any(~(shares >= 0 & isfinite(shares)))
    error('MATLAB:pie:NonPositiveData', 'The shares of a pie must be finite and not negative.');
end
shares = shares / max(sum(shares), 1);
[offsets, labels] = deal(zeros(size(shares)), compose('%.0f%%', 100 * shares));
for given = args(2:end)
    if numel(given{1}) ~= numel(shares)
        error('MATLAB:pie:SizeMismatch', 'pie needs a flag or a label for each share.');
    elseif iscell(given{1}) || isstring(given{1})
        labels = cellstr(given{1});
    else
        offsets = 0.1 * (given{1} ~= 0);
    end
end
ax = sinter_prepare(ax, 'axes', 'Visible', 'off', 'DataAspectRatio', [1 1 1], 'XLim', ...
                    [-1.3 1.3], 'YLim', [-1.3 1.3]);
borders = pi / 2 + 2 * pi * cumsum([0, shares]);
sides = {'right', 'center', 'left'};
h = gobjects(2, numel(shares));
for k = 1:numel(shares)
    middle = exp(0.5i * (borders(k) + borders(k + 1)));
    rim = offsets(k) * middle + [0, exp(1i * linspace(borders(k), borders(k + 1), ...
                                                      2 + ceil(200 * shares(k))))];
    h(1, k) = patch(ax, real(rim), imag(rim), k);
    spot = (1.12 + offsets(k)) * middle;
    h(2, k) = text(ax, real(spot), imag(spot), labels{k}, 'HorizontalAlignment', ...
                   sides{2 + round(real(middle))});
end
varargout(1:nargout) = {h(:)'};
end
