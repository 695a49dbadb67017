% needs device: webgpu
gpu = gpuDevice;
classes = {'single', 'double'};
for class_name = classes(1:1 + gpu.SupportsDouble)
    [errors, names] = helper_errors(class_name{1}, 1);
    [worst, at] = max(errors);
    assert(worst <= 4, '%s of %s is %g ULP off', names{at}, class_name{1}, worst);

    whole = gpuArray(cast(0:10, class_name{1}));
    assert(isequal(log10(10 .^ whole), whole));
    assert(isequal(log2(2 .^ (12 * whole)), 12 * whole));
    assert(isequal((-whole) .^ 3, -whole .* whole .* whole));
end
