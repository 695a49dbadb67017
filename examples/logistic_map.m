% A logistic map ensemble.
% Each map has its own growth rate, and the loop runs inside one
% kernel.
n = 400000;
r = linspace(2.8, 4, n)';
x = 0.1 + 0.8 * rand(n, 1);

tic
for k = 1:500
  x = r .* x .* (1 - x);
end
seconds = toc;

fprintf('%d maps, 500 steps: %.0f ms\n', n, 1000 * seconds);
fprintf('at r = 2.8 the map settles at %.4f\n', x(1));
fprintf('mean of the ensemble %.3f\n', mean(x));
assert(abs(x(1) - (1 - 1 / 2.8)) < 1e-5)

plot(r(1:10:end), x(1:10:end), '.', 'MarkerSize', 1)
xlabel('growth rate')
ylabel('population')
title('The road to chaos')
