function varargout = ode23s(varargin)
% [t, y, te, ye, ie] = ode23s(f, tspan, y0, options)
% solution = ode23s(f, tspan, y0, options)
% As ode45, for stiff equations. The method is that of ode15s.
% Example:
%   [t, y] = ode23s(@vdp1, [0, 1, 2], [2; 0])
problem = sinter_ode_problem('ode23s', 1, varargin{:});
varargout = sinter_ode(problem, sinter_backward_differences(problem), nargout);
end
