function varargout = ode89(varargin)
% [t, y, te, ye, ie] = ode89(f, tspan, y0, options)
% solution = ode89(f, tspan, y0, options)
% As ode45, for tight tolerances, with eight times to a step. The method is that of ode113.
% Example:
%   [t, y] = ode89(@vdp1, [0, 1, 2], [2; 0])
problem = sinter_ode_problem('ode89', 8, varargin{:});
varargout = sinter_ode(problem, sinter_adams(problem), nargout);
end
