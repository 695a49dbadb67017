function G = numgrid(region, n)
% G = numgrid(region, n)
% Numbers the points of an n by n grid that lie inside a region: 'S' the square, 'L' three
% quarters of it, 'C' the square without a quarter disc, 'D' a disc, 'A' an annulus, 'H' a heart
% or 'B' the outside of a butterfly.
% Example:
%   G = numgrid('L', 7)
x = repmat([-1, (-(n - 3):2:n - 3) / (n - 1), 1], n, 1);
y = flipud(x');
squares = x .^ 2 + y .^ 2;
switch sinter_choice('numgrid', region, {'S', 'L', 'C', 'D', 'A', 'H', 'B'})
    case 'S'
        inside = true;
    case 'L'
        inside = x > 0 | y > 0;
    case 'C'
        inside = (x + 1) .^ 2 + (y + 1) .^ 2 > 1;
    case 'D'
        inside = squares < 1;
    case 'A'
        inside = squares < 1 & squares > 1/3;
    case 'H'
        inside = squares .* (squares - 0.75 * y) < 0.75 * x .^ 2;
    case 'B'
        angles = atan2(y, x);
        inside = sqrt(squares) >= sin(2 * angles) + 0.2 * sin(8 * angles);
end
inside = inside & abs(x) < 1 & abs(y) < 1;
G = zeros(n);
G(inside) = 1:nnz(inside);
end
