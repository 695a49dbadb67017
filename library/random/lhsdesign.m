function best = lhsdesign(n, p, varargin)
% X = lhsdesign(n, p, 'Smooth', 'off', 'Criterion', 'none', 'Iterations', 5)
% A Latin hypercube: each of p columns has one point in each of n equal parts of (0, 1), which is
% its middle if not smooth. With the criterion 'maximin', the default, it is that of several
% attempts whose closest points are furthest apart.
% Example:
%   X = lhsdesign(4, 2)
[~, smooth, criterion, attempts] = ...
    sinter_options('lhsdesign', {'Smooth=', 'Criterion=', 'Iterations='}, varargin{:});
is_smooth = strcmp(sinter_choice('Smooth', smooth, {'on', 'off'}), 'on');
if strcmp(sinter_choice('Criterion', criterion, {'maximin', 'none'}), 'none') || n < 2
    best = draw(n, p, is_smooth);
    return
elseif isempty(attempts)
    attempts = 5;
end
widest = -Inf;
for attempt = 1:attempts
    X = draw(n, p, is_smooth);
    gap = min(pdist(X));
    if gap > widest
        [best, widest] = deal(X, gap);
    end
end
end

function X = draw(n, p, is_smooth)
[~, parts] = sort(rand(n, p), 1);
if is_smooth
    X = (parts - rand(n, p)) / n;
else
    X = (parts - 0.5) / n;
end
end
