function problem = sinter_ode_problem(solver, refine, f, times, y0, options, varargin)
% problem = sinter_ode_problem(solver, refine, f, tspan, y0, options, extra...)
% Checks the arguments of an ODE solver, and fills in defaults. For library functions.
if nargin < 5
    error(['MATLAB:', solver, ':NotEnoughInputs'], '''%s'' needs f, tspan and y0.', solver);
elseif nargin < 6
    options = [];
end
sinter_refuse_integers(solver, times, y0);
times = reshape(times, 1, []);
if numel(times) < 2 || ~(all(diff(times) > 0) || all(diff(times) < 0))
    error('MATLAB:odearguments:TspanNotMonotonic', ...
          'tspan must hold two or more times that strictly rise or strictly fall.');
end
problem = odeset(options);
for name = {'Events', 'OutputFcn', 'Jacobian', 'Mass'}
    if ~isnumeric(problem.(name{1}))
        problem.(name{1}) = sinter_function(problem.(name{1}), varargin);
    end
end
problem.solver = solver;
problem.extdata = struct('odefun', f, 'options', options, 'varargin', {varargin});
problem.f = sinter_function(f, varargin);
problem.times = times;
problem.y0 = y0(:);
problem.slope = problem.f(times(1), y0(:));
sinter_refuse_integers(solver, problem.slope);
if numel(problem.slope) ~= numel(y0)
    error('MATLAB:odearguments:SizeIC', 'The function returns %d values, but y0 has %d.', ...
          numel(problem.slope), numel(y0));
elseif ~iscolumn(problem.slope)
    error('MATLAB:odearguments:FoMustReturnCol', 'The function must return a column vector.');
elseif any(y0(problem.NonNegative) < 0)
    error('MATLAB:odenonnegative:NonNegativeViolatedAtT0', 'y0 is negative where NonNegative is.');
end
problem.Refine = sinter_setting(problem, 'Refine', refine);
problem.MaxStep = sinter_setting(problem, 'MaxStep', abs(times(end) - times(1)) / 10);
problem.OutputSel = sinter_setting(problem, 'OutputSel', 1:numel(y0));
if ~isnumeric(problem.Mass) && strcmpi(problem.MStateDependence, 'none')
    problem.Mass = ignoring_state(problem.Mass);
end
problem = with_tolerances(problem);
end

function problem = with_tolerances(problem)
% An error counts relative to the state, or to the threshold where the state is smaller.
relative = sinter_setting(problem, 'RelTol', 1e-3);
absolute = sinter_setting(problem, 'AbsTol', 1e-6);
if ~isscalar(relative) || ~all([relative; absolute(:); problem.MaxStep] > 0)
    error('MATLAB:odearguments:TolNotPos', 'RelTol, AbsTol and MaxStep must be positive.');
elseif ~isscalar(absolute) && numel(absolute) ~= numel(problem.y0)
    error('MATLAB:odearguments:SizeAbsTol', 'AbsTol must be a scalar, or as long as y0.');
end
least = 100 * eps(class([problem.y0; problem.slope]));
if relative < least
    warning('MATLAB:odearguments:RelTolIncrease', 'RelTol has been raised to %g.', least);
end
problem.RelTol = max(relative, least);
threshold = absolute(:) / problem.RelTol;
problem.threshold = threshold;
if strcmpi(problem.NormControl, 'on')
    problem.measure = @(change, y, z) norm(change ./ max(max(norm(y), norm(z)), threshold));
else
    problem.measure = @(change, y, z) norm(change ./ max(max(abs(y), abs(z)), threshold), Inf);
end
end

function mass = ignoring_state(of_time)
mass = @(t, ~) of_time(t);
end
