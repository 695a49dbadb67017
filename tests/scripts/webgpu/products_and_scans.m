% needs device: webgpu
% Whole numbers make every order of summation exact.
whole = @(rows, columns) single(reshape(mod((1:rows * columns) * 7, 11) - 5, rows, columns));
a = whole(70, 21);
b = whole(21, 17);
helper_agrees(@mtimes, a, b);
helper_agrees(@(a, b) a' * b', double(b), double(a));
helper_agrees(@(a, b) a' * b, complex(b, flipud(b)), complex(fliplr(b), 1));
helper_agrees(@(a, b) a * b', complex(a, flipud(a)), complex(b', 2));

% Few results, so the depth is cut into slices.
deep = gpuArray(complex(whole(9, 20001), 1));
assert(isequal(diag(deep * deep'), sum(real(deep) .^ 2 + 1, 2)));

x = whole(1, 1998);
helper_agrees(@cumsum, x);
helper_agrees(@(x) cumsum(x, 2), reshape(x, 3, 333, 2));
x([1 500]) = NaN;
helper_agrees(@(x) cummax(x + (1:1998) / 64), x);
