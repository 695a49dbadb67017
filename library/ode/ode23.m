function varargout = ode23(varargin)
% [t, y, te, ye, ie] = ode23(f, tspan, y0, options)
% solution = ode23(f, tspan, y0, options)
% As ode45, by the Bogacki-Shampine pair of orders 3 and 2, with one time to a step.
% Example:
%   [t, y] = ode23(@(t, y) -y, [0, 0.5, 1], 1)
pair.attempt = @attempt;
pair.error = [-5/72; 1/12; 1/9; -1/8];
pair.dense = [1, -4/3, 5/9
              0, 1,    -2/3
              0, 4/3,  -8/9
              0, -1,   1];
pair.order = 3;
pair.least_shrink = 0.5;
problem = sinter_ode_problem('ode23', 1, varargin{:});
varargout = sinter_ode(problem, sinter_runge_kutta(problem, pair), nargout);
end

function [z, slopes] = attempt(f, t, h, y, k1)
k2 = f(t + h / 2, y + h / 2 * k1);
k3 = f(t + h * (3/4), y + h * (3/4) * k2);
z = y + h * (2/9 * k1 + 1/3 * k2 + 4/9 * k3);
slopes = [k1, k2, k3, f(t + h, z)];
end
