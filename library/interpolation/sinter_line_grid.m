function grid = sinter_line_grid(x, v, method)
% grid = sinter_line_grid(x, v, method)
% As sinter_grid, for the points of interp1, which may come in any order.
if isvector(v)
    v = v(:);
end
if numel(x) == size(v, 1) && ~all(diff(x(:)) > 0)
    [x, order] = sort(x(:));
    v = v(order, :);
end
if any(strcmp(method, {'spline', 'pchip'})) && numel(x) == size(v, 1) && any(isnan(v), 'all')
    warning('MATLAB:interp1:NaNstrip', 'Points with NaN are left out.');
    known = ~any(isnan(v(:, :)), 2);
    [x, v] = deal(x(known), v(known, :));
end
grid = sinter_grid({x}, v, method);
end
