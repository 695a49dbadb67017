function varargout = ode23t(varargin)
% [t, y, te, ye, ie] = ode23t(f, tspan, y0, options)
% solution = ode23t(f, tspan, y0, options)
% As ode45, for stiff equations. The method is that of ode15s.
% Example:
%   [t, y] = ode23t(@vdp1, [0, 1, 2], [2; 0])
problem = sinter_ode_problem('ode23t', 1, varargin{:});
varargout = sinter_ode(problem, sinter_backward_differences(problem), nargout);
end
