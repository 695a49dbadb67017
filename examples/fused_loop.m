% A fused element-wise loop.
% The hundred trips become one kernel, which keeps y in a register.
n = 200000;
x = (1:n)' / n;
y = zeros(n, 1);

tic
for k = 1:100
  y = 0.99 * y + 0.01 * sin(k * x) .* exp(-x);
end
seconds = toc;

fprintf('%d points, 100 steps: %.0f ms\n', n, 1000 * seconds);
fprintf('mean %.4f, largest %.4f\n', mean(y), max(y));
assert(abs(mean(y) - 0.0208) < 1e-3)

plot(x(1:200:end), y(1:200:end))
xlabel('x')
ylabel('y')
title('A damped sum of sines')
