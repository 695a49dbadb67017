function Y = sinter_smooth(X, method, window, nan_flag, points, degree)
% Y = sinter_smooth(X, method, window, nan_flag, points, degree)
% The methods of smoothdata, on the columns of a matrix of floats.
if startsWith(method, 'mov')
    Y = feval(method, X, window, 1, nan_flag, 'SamplePoints', points);
    return
end
[~, ~, reach] = sinter_window('smoothdata', X, window, 1, 'SamplePoints', points);
[places, is_inside, offsets] = windows(size(X, 1), reach, points, ~strcmp(method, 'gaussian'));
switch method
    case 'gaussian'
        [weights, degree] = deal(exp(-12.5 * (offsets / max(sum(window), realmin)) .^ 2), 0);
    case 'sgolay'
        degree = [degree, 2];
        sinter_check_whole('smoothdata', degree(1), 0);
        [weights, degree] = deal(1, degree(1));
    otherwise
        weights = (1 - (abs(offsets) ./ max(max(abs(offsets), [], 1), realmin)) .^ 3) .^ 3;
        degree = 1 + endsWith(method, 'loess');
end
Y = X;
for k = 1:size(X, 2) * ~isempty(X)
    x = X(:, k);
    in_windows = @(v) reshape(v(places), size(places));
    known = in_windows(x);
    gaps = isnan(known) & is_inside;
    known(gaps | ~is_inside) = 0;
    fit = @(trust) local_fits(known, offsets, weights .* (is_inside & ~gaps) .* trust, degree);
    y = fit(1);
    for pass = 1:5 * startsWith(method, 'r')
        again = fit(in_windows(bisquare(x - y, max(abs(x)))));
        y(~isnan(again)) = again(~isnan(again));
    end
    y(any(gaps, 1) & strcmp(nan_flag, 'includenan')) = NaN;
    Y(:, k) = y;
end
end

function [places, is_inside, offsets] = windows(n, reach, points, keeps_length)
% A column for each window. Near the ends, that of a fit moves inwards and does not shrink.
if isempty(points)
    points = (1:n)';
    [first, last] = deal(points - reach(1), points + reach(2));
    shift = keeps_length * (max(1 - first, 0) - max(last - n, 0));
    [first, last] = deal(max(min(first + shift, first), 1), min(max(last + shift, last), n));
else
    [first, last] = sinter_sampled_windows(n, reach, points);
end
places = first' + (0:max([0; last - first]))';
is_inside = places <= last';
places = min(places, last');
offsets = reshape(double(points(places)), size(places)) - double(points(:)');
end

function fitted = local_fits(known, offsets, weights, degree)
% The value at offset 0 of each column's weighted polynomial fit. Stieltjes's recurrence makes the
% polynomials that are orthogonal under each column's weights, as far as its points allow.
[basis, at_zero] = deal(ones(size(known)), 1);
[earlier, earlier_at_zero, earlier_square] = deal(0, 0, 1);
square = sum(weights, 1);
fitted = sum(weights .* known, 1) ./ square;
for order = 1:degree
    centre = sum(weights .* offsets .* basis .^ 2, 1) ./ square;
    ratio = square ./ earlier_square;
    [basis, earlier] = deal((offsets - centre) .* basis - ratio .* earlier, basis);
    [at_zero, earlier_at_zero] = deal(-centre .* at_zero - ratio .* earlier_at_zero, at_zero);
    [square, earlier_square] = deal(sum(weights .* basis .^ 2, 1), square);
    term = at_zero .* sum(weights .* basis .* known, 1) ./ square;
    term(sum(weights > 0, 1) <= order) = 0;
    fitted = fitted + term;
end
fitted = fitted.';
end

function trust = bisquare(residuals, magnitude)
limit = max(6 * median(abs(residuals), 'omitnan'), sqrt(eps) * magnitude);
trust = max(1 - (abs(residuals) / limit) .^ 2, 0) .^ 2;
end
