% needs device: webgpu
helper_agrees(@relaxed, rand(45, 37, 'single'), rand(45, 37, 'single'));
helper_agrees(@spread, rand(1, 1500, 'single'));

function u = relaxed(u, v)
    for trip = 1:23
        next = circshift(u, 1) / 2 + circshift(v, -1, 2) / 4 + trip;
        v(2:end - 1, :) = u(3:end, :) / 2 - u(1:end - 2, :) / 4;
        u = next;
    end
end

function u = spread(u)
    for trip = 1:70
        u(3:end - 1) = u(1:end - 3) / 2 + u(4:end) / 2;
    end
end
