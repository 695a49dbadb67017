function varargout = ode23(varargin)
% [t, y, te, ye, ie] = ode23(f, tspan, y0, options)
% solution = ode23(f, tspan, y0, options)
% As ode45, by the Bogacki-Shampine pair of orders 3 and 2, with one time to a step.
% Example:
%   [t, y] = ode23(@(t, y) -y, [0, 0.5, 1], 1)
problem = sinter_ode_problem('ode23', 1, varargin{:});
varargout = sinter_ode(problem, sinter_runge_kutta(problem, sinter_bogacki_shampine()), nargout);
end
