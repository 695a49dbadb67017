% A total over selections that nothing reads until the end must not keep them all in memory.
% expect stats: peak_bytes < 70000000
n = 400000;
x = (1:n)';
odd = mod(x, 2) == 1;
weights = ones(n / 2, 1);
total = 0;
for k = 1:100
    total = total + sum(x(odd) .* weights);
end
assert(total == 100 * (n / 2) ^ 2);
