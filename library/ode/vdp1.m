function slope = vdp1(~, y)
% slope = vdp1(t, y)
% Van der Pol's equation with a damping of 1, as an example for the ODE solvers.
% Example:
%   [t, y] = ode45(@vdp1, [0, 1, 2], [2; 0])
slope = [y(2); (1 - y(1)^2) * y(2) - y(1)];
end
