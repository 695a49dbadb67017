function slope = vdp1000(~, y)
% slope = vdp1000(t, y)
% Van der Pol's equation with a damping of 1000, as a stiff example for the ODE solvers.
% Example:
%   [t, y] = ode15s(@vdp1000, [0, 100, 200], [2; 0])
slope = [y(2); 1000 * (1 - y(1)^2) * y(2) - y(1)];
end
