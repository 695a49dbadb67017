function [m, counts] = sinter_standard_moment(X, order, dims)
% [m, counts] = sinter_standard_moment(X, order, {dims})
% A central moment over that power of the deviation, and how many elements were not NaN.
average = @(A) mean(A, dims{:}, 'omitnan');
distances = X - average(X);
m = average(distances .^ order) ./ average(distances .^ 2) .^ (order / 2);
counts = sum(~isnan(X), dims{:});
end
