function varargout = ode45(varargin)
% [t, y, te, ye, ie] = ode45(f, tspan, y0, options)
% solution = ode45(f, tspan, y0, options)
% Solves y' = f(t, y) by the Dormand-Prince pair of orders 5 and 4. y has a row for each time: those
% of tspan if it has more than two, or else four to a step. te, ye and ie are the times, states and
% indices of events. deval evaluates a solution. See odeset for the options.
% Example:
%   [t, y] = ode45(@(t, y) [y(2); -y(1)], [0, pi / 2, pi], [1; 0])
pair.attempt = @attempt;
pair.error = [71/57600; 0; -71/16695; 71/1920; -17253/339200; 22/525; -1/40];
pair.dense = [1, -183/64,   37/12,     -145/128
              0, 0,         0,         0
              0, 1500/371,  -1000/159, 1000/371
              0, -125/32,   125/12,    -375/64
              0, 9477/3392, -729/106,  25515/6784
              0, -11/7,     11/3,      -55/28
              0, 3/2,       -4,        5/2];
pair.order = 5;
pair.least_shrink = 0.1;
problem = sinter_ode_problem('ode45', 4, varargin{:});
varargout = sinter_ode(problem, sinter_runge_kutta(problem, pair), nargout);
end

function [z, slopes] = attempt(f, t, h, y, k1)
k2 = f(t + h * (1/5), y + h * (1/5) * k1);
k3 = f(t + h * (3/10), y + h * (3/40 * k1 + 9/40 * k2));
k4 = f(t + h * (4/5), y + h * (44/45 * k1 - 56/15 * k2 + 32/9 * k3));
k5 = f(t + h * (8/9), y + h * (19372/6561 * k1 - 25360/2187 * k2 + 64448/6561 * k3 - 212/729 * k4));
k6 = f(t + h, y + h * (9017/3168 * k1 - 355/33 * k2 + 46732/5247 * k3 + 49/176 * k4 ...
                       - 5103/18656 * k5));
z = y + h * (35/384 * k1 + 500/1113 * k3 + 125/192 * k4 - 2187/6784 * k5 + 11/84 * k6);
slopes = [k1, k2, k3, k4, k5, k6, f(t + h, z)];
end
