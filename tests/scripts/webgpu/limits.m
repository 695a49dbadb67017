% needs device: webgpu

% More arrays than a shader can bind.
arrays = arrayfun(@(k) gpuArray(single(k * (1:100))), 1:40, 'UniformOutput', false);
total = 0;
for k = 1:40
    total = total + arrays{k};
end
assert(isequal(total, 820 * (1:100)));

% More trips than lavapipe makes in one shader, with those of the sum and of the huge remainders.
powers = gpuArray(single(2 .^ (62:2:124)));
x = gpuArray(zeros(32, 1, 'single'));
for trip = 1:600
    x = x + sum(rem((x >= 0) .* powers, 3), 2);
end
assert(all(x == 600 * 32));

% More workgroups than a dispatch has along one dimension.
count = 128 * 8 * 65536 + 1001;
marks = gpuArray(int8(1)) + zeros(count, 1, 'int8');
tic;
assert(marks(end) == 1 && nnz(marks) == count);

% More points than 32-bit positions allow.
column = gpuArray(int8(mod(1:40000, 3)'));
assert(nnz(column > circshift(column(1:27001), 1)') == ...
       sum(sum(column > int8(0:2)) .* sum(column(1:27001) == int8(0:2))));
