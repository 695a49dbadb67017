% A large system with few couplings, whose Jacobian is found by differences, decays as it should.
n = 200;
x = (1:n)' / (n + 1);
rate = 4 * (n + 1) ^ 2 * sin(pi / (2 * (n + 1))) ^ 2;
slope = @(t, u) (n + 1) ^ 2 * diff([0; u; 0], 2);
for solver = {@ode15s, @ode23s, @ode23t, @ode23tb}
    [~, u] = solver{1}(slope, [0 0.05 0.1], sin(pi * x));
    assert(norm(u(end, :)' - exp(-0.1 * rate) * sin(pi * x), Inf) < 2e-3);
end
