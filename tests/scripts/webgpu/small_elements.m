% needs device: webgpu
% WebGPU moves and stores only whole words.
x = mod(1:101, 7) .* mod(1:101, 3);
for class_name = {'logical', 'int8', 'uint16', 'single'}
    typed = cast(x, class_name{1});
    helper_agrees(@patched, typed);
    helper_agrees(@(x) x(x > 0), typed);
end
helper_agrees(@find, x > 2);
helper_agrees(@(x) x(real(x) > 2), complex(x, 1));

function x = patched(x)
    x(3:7) = x(10:14);
    x([21 2 21 40]) = x([1 5 6 7]);
    x(30:3:60) = 1;
    x(end + 3) = 1;
end
