% Selections that go back under their mask are never counted, so a loop of them stays whole.
% expect stats: kernel_launches <= 8
n = 30001;
c = linspace(-2, 0.5, n)' + 0.25i;
state.z = zeros(n, 1) + c;
trips = zeros(n, 1, 'uint8');
for k = 1:40
    inside = abs(state.z) <= 2;
    state.z(inside) = state.z(inside) .* state.z(inside) + c(inside);
    trips(inside) = trips(inside) + 1;
    trips(trips > 30) = trips(trips > 30) - 1;
end
trips = gather(trips);
for i = [1, 4000, 9000, 15000, n]
    z = c(i);
    count = 0;
    while count < 40 && abs(z) <= 2
        z = z * z + c(i);
        count = count + 1;
    end
    assert(trips(i) == min(count, 30) && state.z(i) == z);
end
