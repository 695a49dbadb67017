% An anonymous function of element-wise operations fuses; any other sees columns.
A = reshape(1:40000, 200, 200);
v = (1:200)';
scale = 3;
helper_same(bsxfun(@(a, b) scale * abs(a - b) / 2 + pi, A, v), scale * abs(A - v) / 2 + pi);
helper_same(bsxfun(@(a, b) a * b, [1; 2], [3 4]), [3 4; 6 8]);
helper_same(bsxfun(@(a, b) a / sum(a) + b, [1; 3], [0 1]), [0.25 1.25; 0.75 1.75]);
abs = [10; 20];
helper_same(bsxfun(@(a, b) abs(a) + b, [1; 2], [0 1]), [10 11; 20 21]);
helper_same(bsxfun(@(a, b) abs + a .* b, [1; 2], [0 1]), [10 11; 20 22]);
% expect stats: kernel_launches <= 8
