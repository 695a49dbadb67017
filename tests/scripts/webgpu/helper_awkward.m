function x = helper_awkward(class_name, seed)
% 2000 numbers of every kind and size, but none that is subnormal. So few stay on the CPU.
rng(seed, 'philox');
special = [0 -0 1 -1 0.5 -0.5 1.5 2.5 -2.5 2 3 6 9 10 1000 0.1 0.3 255 256 2^24 2^31 -2^31 2^53 ...
           1e30 -1e30 1e-15 Inf -Inf NaN];
spans = [1 2 7 30 80 1e5];
x = [special(randi(numel(special), 1, 600)), randi([-200 200], 1, 300), ...
     (2 * rand(1, 700) - 1) .* spans(randi(numel(spans), 1, 700)), ...
     randn(1, 300) .* 2 .^ randi([-40 60], 1, 300), 1 + randn(1, 100) .* 2 .^ -randi(20, 1, 100)];
x = cast(x(randperm(2000)), class_name);
end
