function varargout = ode113(varargin)
% [t, y, te, ye, ie] = ode113(f, tspan, y0, options)
% solution = ode113(f, tspan, y0, options)
% As ode45, by the Adams formulas of orders 1 to 12, with one time to a step.
% Example:
%   [t, y] = ode113(@vdp1, [0, 1, 2], [2; 0])
problem = sinter_ode_problem('ode113', 1, varargin{:});
varargout = sinter_ode(problem, sinter_adams(problem), nargout);
end
