function [first, last] = sinter_sampled_windows(n, k, points)
% [first, last] = sinter_sampled_windows(n, k, points)
% Columns of the first and the last place in each of n windows, whose length or reach k is measured
% among the sample points. A window of one length holds its lower end but not its upper one.
[k, points] = deal(double(k), double(points(:)));
if numel(points) ~= n || ~all(diff(points) > 0)
    error('MATLAB:movfun:SamplePointsInvalid', 'There must be one rising point for each element.');
end
below = @(limits) n - sinter_lookup(-flip(points), -limits);
if isscalar(k)
    [first, last] = deal(below(points - k / 2) + 1, below(points + k / 2));
else
    [first, last] = deal(below(points - k(1)) + 1, sinter_lookup(points, points + k(2)));
end
end
