% An edge that is set to a new number in each trip does not end the loop's kernel.
u = zeros(300, 200);
for step = 1:60
    u(2:end - 1, :) = 0.5 * (u(1:end - 2, :) + u(3:end, :));
    u(1, :) = step;
end
column = zeros(300, 1);
for step = 1:60
    column(2:end - 1) = 0.5 * (column(1:end - 2) + column(3:end));
    column(1) = step;
end
assert(isequal(u, repmat(column, 1, 200)));
% expect stats: kernel_launches <= 8
% expect cuda stats: bytes_to_device < 10000
