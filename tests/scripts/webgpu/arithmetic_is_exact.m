% needs device: webgpu
for class_name = {'single', 'double'}
    x = helper_awkward(class_name{1}, 1);
    y = helper_awkward(class_name{1}, 2);
    x = x(1:330);
    y = y(1:330);
    helper_agrees(@(x, y) [x + y; x - y; x .* y; x ./ y; sqrt(abs(x)); x .* y + x], x, y);
    helper_agrees(@(x, y) [x - x; x * 0; x + 0; x ./ x; (x + 1e8) - 1e8; -x], x, y);
    helper_agrees(@(x, y) [mod(x, y); rem(x, y); min(x, y); max(x, y)], x, y);
    helper_agrees(@(x, y) [floor(x); ceil(x); round(x); fix(x); sign(y)], x, y);
    helper_agrees(@(x, y) [x < y; ~(x <= y); x == y; x ~= y; isnan(x); isinf(y)], x, y);
    helper_agrees(@(x) [double(int8(x)); double(uint16(x)); double(int32(x)); ...
                        double(uint64(x)); double(int64(x)); double(single(x))], x);
end
