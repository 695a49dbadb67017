% needs device: webgpu

% More arrays than a shader can bind.
arrays = arrayfun(@(k) gpuArray(single(k * (1:100))), 1:40, 'UniformOutput', false);
total = 0;
for k = 1:40
    total = total + arrays{k};
end
assert(isequal(total, 820 * (1:100)));

% More trips, with those of the sum inside, than lavapipe makes in one shader.
weights = gpuArray(ones(1, 32, 32, 'single'));
x = gpuArray(zeros(32, 1, 'single'));
for trip = 1:700
    x = x + sum(sum(x .* weights >= 0, 2), 3);
end
assert(all(x == 700 * 1024));

% More workgroups than a dispatch has along one dimension.
count = 128 * 8 * 65536 + 1001;
marks = gpuArray(int8(1)) + zeros(count, 1, 'int8');
assert(marks(end) == 1 && nnz(marks) == count);
