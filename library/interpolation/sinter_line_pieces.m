function pp = sinter_line_pieces(x, v, method)
% pp = sinter_line_pieces(x, v, method)
% The same as interp1(x, v, method, 'pp').
method = sinter_choice('interp1', method, {'linear', 'spline', 'pchip', 'makima'});
[x, order] = sort(x(:).');
if isvector(v)
    v = v(:);
end
v = v(order, :).';
if strcmp(method, 'linear')
    pp = mkpp(x, cat(3, diff(v, 1, 2) ./ diff(x), v(:, 1:end-1)), size(v, 1));
else
    pp = sinter_cubic(method, x, v);
end
end
