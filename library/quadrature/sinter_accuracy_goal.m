function goal = sinter_accuracy_goal(absolute, relative, parts, most)
% goal = sinter_accuracy_goal(absolute, relative, parts, most)
% The goal of sinter_quadrature, with defaults for empty tolerances. For library functions.
goal = struct('AbsTol', 1e-10, 'RelTol', 1e-6, 'parts', parts, 'most', most, 'is_array', false);
if ~isempty(absolute)
    goal.AbsTol = absolute;
end
if ~isempty(relative)
    goal.RelTol = relative;
end
if ~isscalar(goal.AbsTol) || ~isscalar(goal.RelTol) || ~(goal.AbsTol >= 0 && goal.RelTol >= 0)
    error('MATLAB:integral:invalidTolerance', 'A tolerance must be a scalar that is not negative.');
end
end
