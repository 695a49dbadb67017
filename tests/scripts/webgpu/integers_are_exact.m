% needs device: webgpu
% On an adapter without doubles, this also tests their emulation.
factors = helper_awkward('double', 3);
for class_name = {'int8', 'uint16', 'int32', 'uint64'}
    x = helper_awkward(class_name{1}, 1);
    y = helper_awkward(class_name{1}, 2);
    helper_agrees(@(x, y) bitxor(bitxor(x + y, x - y), bitxor(max(x, y), mod(x, y))), x, y);
    helper_agrees(@(x, y) bitxor(bitshift(x, -3), x .* y), x, y);
end
x = helper_awkward('int32', 1);
helper_agrees(@plus, x, factors);
helper_agrees(@times, x, factors);
helper_agrees(@rdivide, x, factors);
helper_agrees(@mod, int64(x) * 2^31 + 1, int64(y));
